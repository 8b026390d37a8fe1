rollfuzz.case version 1 attributes {reconcile, twin = "no-rollback"} {
  rollfuzz.converter {i1 = [i8]}
  rollfuzz.converter {i1 = [i8], style = "sparse"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 2, converter = 1} {
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", state = 1, fold = "constant-1", index = 3}
    rollfuzz.do "modify-operands" {values = ["operand 0", "new-value 0", "new 5"]}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", when = 2, benefit = 2, converter = 0} {
    rollfuzz.do "convert" {op = "rf.d", index = 24}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  %v1 = "rf.e"(%b1_0, %b1_0) <{state = 2}> {note = 2} : (i1, i1) -> (i8) loc("op1")
  "rf.br"()[^b2, ^b4] : () -> () loc("op2")
^b2(%b2_0: i1):
  "rf.br"()[^b3] : () -> () loc("op3")
^b3(%b3_0: i1):
  %v4 = "builtin.unrealized_conversion_cast"(%b1_0, %b3_0, %b1_0, %b2_0) : (i1, i1, i1, i1) -> (i1) loc("op4")
  "rf.ret"() : () -> () loc("op5")
^b4(%b4_0: i1):
  "rf.ret"() : () -> () loc("op6")
}) : () -> () loc("op0")
