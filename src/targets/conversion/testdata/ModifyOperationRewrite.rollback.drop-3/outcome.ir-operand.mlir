// seen as outcome/ir-operand
rollfuzz.case version 1 {
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace-with-new" {op = "builtin.unrealized_conversion_cast", types = [i64]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3} {
    rollfuzz.do "modify-operands" {values = ["scope 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  "rf.b"() : () -> () loc("op1")
  "rf.d"() : () -> () loc("op2")
}) : () -> () loc("op0")
