// known on 19, 22: outcome/unlegalized-op-freed/with-its-parent
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "convert"
    rollfuzz.do "replace" {on = "parent 0"}
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
  "rf.ret"() : () -> () loc("op2")
}) : () -> () loc("op0")
