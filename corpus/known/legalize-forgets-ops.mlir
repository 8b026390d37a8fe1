// known on 22: outcome/op-not-legalized/before-legalize
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern {
    rollfuzz.do "create"
    rollfuzz.do "legalize-region"
    rollfuzz.do "replace-with-new" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.a"() ({
    "rf.a"() : () -> () loc("op2")
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
