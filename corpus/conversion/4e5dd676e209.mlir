rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter
  rollfuzz.converter {i1 = [index], i32 = [index], index = [i1]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "by-state"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "modify-operands" {on = "def 3", values = ["piece 2", "new 0", "original 1"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4, converter = 0} {
    rollfuzz.do "replace-uses" {values = ["new 0", "operand 1", "operand 3", "new 1"]}
    rollfuzz.do "split-block"
    rollfuzz.do "merge-blocks" {values = ["new 0"], index = 3}
    rollfuzz.do "flatten-region" {index = 1}
    rollfuzz.do "modify-to-new-op" {on = "new 0", op = "rf.d", types = [i32]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, generates = "rf.d", rehearse = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4, converter = 0} {
    rollfuzz.do "replace-uses" {at = "new 1", values = ["operand 0"]}
    rollfuzz.do "forward" {index = 2}
    rollfuzz.do "create" {op = "rf.e", types = [index], values = ["operand 0", "operand 0"], index = 453}
    rollfuzz.do "replace" {values = ["operand 0", "original 2"]}
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: f32, %b1_2: i32):
  %v1 = "rf.d"() : () -> (index) loc("op1")
  "rf.ret"(%b1_2) : (i32) -> () loc("op2")
}) : () -> () loc("op0")
