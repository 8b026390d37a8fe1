rollfuzz.case version 1 attributes {listener, detached, keep_casts, reconcile} {
  rollfuzz.converter {i1 = [i64, i64, i1], i64 = [i64, i1], target = "missing"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", converter = 0, rehearse = 2} {
    rollfuzz.do "fail"
    rollfuzz.do "replace" {values = ["operand 0", "operand 6"]}
  }
  rollfuzz.pattern attributes {benefit = 4, converter = 0, generates = "rf.e", rehearse = 1} {
    rollfuzz.do "move-block" {at = "def 1", state = 1}
    rollfuzz.do "modify-attribute"
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", generates = "rf.b", rehearse = 1} {
    rollfuzz.do "flatten-region" {on = "new 0", index = 7}
    rollfuzz.do "legalize-op"
    rollfuzz.do "replace-with-new" {on = "new 5", op = "builtin.unrealized_conversion_cast", types = [i1], values = ["new 0", "operand 2"]}
    rollfuzz.do "modify-two" {on = "new 0", index = 8}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 2, converter = 0, generates = "rf.c", also_generates = "rf.c"} {
    rollfuzz.do "modify-operands" {values = ["operand 4", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 2, converter = 0} {
    rollfuzz.do "modify-attribute"
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i1):
  %v1 = "builtin.unrealized_conversion_cast"(%b1_1) : (i1) -> (i64) loc("op1")
  "rf.d"(%b1_1, %b1_0) : (i1, i64) -> () loc("op2")
  %v3 = "rf.d"() ({
    "rf.ret"(%b1_1) : (i1) -> () loc("op4")
  }) : () -> (i64) loc("op3")
  "rf.br"()[^b3] : () -> () loc("op5")
^b3(%b3_0: i64):
  "rf.ret"() : () -> () loc("op6")
}) : () -> () loc("op0")
