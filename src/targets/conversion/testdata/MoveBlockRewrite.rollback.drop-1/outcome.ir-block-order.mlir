// seen as outcome/ir-block-order
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.c"}
  }
}
"rf.top"() ({
  "rf.b"() ({
    "rf.a"() : () -> () loc("op2")
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
