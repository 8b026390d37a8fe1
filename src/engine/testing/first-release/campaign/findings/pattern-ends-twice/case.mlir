rollfuzz.case version 1 attributes {listener, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i8 = [i64], style = "by-value"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {benefit = 2, converter = 0, recursive, generates = "rf.d"} {
    rollfuzz.do "convert-signature" {on = "new 1", types = [index, i8], values = ["new 1"], index = 553}
    rollfuzz.do "replace-with-new" {op = "rf.b", state = 2, fold = "in-place", values = ["operand 2", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.br", plain, generates = "rf.b"} {
    rollfuzz.do "convert-signature" {types = [i8, index], values = ["operand 0", "new 0", "scope 1", "operand 0"], index = 15}
    rollfuzz.do "replace-with-new" {op = "rf.b", fold = "unbuildable", types = [i64], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 2, converter = 0} {
    rollfuzz.do "move-before"
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 1, types = [i8], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0, rehearse = 5} {
    rollfuzz.do "flatten-region" {index = 527}
    rollfuzz.do "create" {op = "rf.c", types = [i8], values = ["operand 0", "new 0"]}
    rollfuzz.do "convert-signature" {types = [i8, i64], values = ["operand 2", "operand 0", "new 0", "operand 0"], index = 234}
    rollfuzz.do "forward" {index = 575}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.c"(%b1_0) <{fold = "operands", state = 1}> : (i64) -> (i8) loc("op1")
  "rf.br"()[^b2] : () -> () loc("op2")
^b2(%b2_0: i64):
  %v3 = "rf.b"(%b1_0) <{state = 1}> ({
  ^b3(%b3_0: i64, %b3_1: index):
    "rf.ret"() : () -> () loc("op4")
  }) {note = 3} : (i64) -> (index) loc("op3")
  "rf.ret"(%v3) <{state = 3}> : (index) -> () loc("op5")
}) : () -> () loc("op0")
