// known on 22: handover/insertion-point/end-of-inlined-block
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "erase"
    rollfuzz.do "inline-block" {on = "parent 0", at = "parent 0"}
  }
}
"rf.top"() ({
  "rf.a"() ({
    "rf.ret"() : () -> () loc("op2")
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
