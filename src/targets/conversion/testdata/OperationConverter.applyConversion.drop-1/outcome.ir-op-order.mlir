// seen as outcome/ir-op-order
rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.b"() : () -> () loc("op1")
  "rf.d"() : () -> () loc("op2")
}) : () -> () loc("op0")
