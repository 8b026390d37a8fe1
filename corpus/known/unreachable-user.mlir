// known on 19, 22: sanity/assertion/expected-that-op-has-no-uses/beside-unreachable-block
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "erase"
  }
}
"rf.top"() ({
  "rf.b"() ({
    %v2 = "rf.a"() : () -> (i64) loc("op2")
    "rf.ret"() : () -> () loc("op3")
  ^b3:
    "rf.ret"(%v2) : (i64) -> () loc("op4")
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
