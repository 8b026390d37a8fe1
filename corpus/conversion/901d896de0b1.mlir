rollfuzz.case version 1 attributes {listener, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i1 = [i32, i32], i64 = [i8]}
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "illegal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", when = 0, rehearse = 2} {
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, converter = 0, rehearse = 1} {
    rollfuzz.do "convert-signature" {types = [i64, i32], values = ["scope 1", "operand 3", "new 0"], index = 425}
    rollfuzz.do "replace-uses" {values = ["new 1"]}
    rollfuzz.do "replace-uses"
    rollfuzz.do "clone" {at = "inner 3"}
    rollfuzz.do "convert-region" {types = [i32], values = ["new 0", "new 4"], index = 8}
    rollfuzz.do "modify-attribute" {index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1, rehearse = 1} {
    rollfuzz.do "merge-blocks" {values = ["operand 4"]}
    rollfuzz.do "modify-operands"
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 1} {
    rollfuzz.do "replace-uses" {values = ["operand 2"]}
    rollfuzz.do "erase-results"
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i32, %b1_1: i64):
  "rf.br"()[^b2] : () -> () loc("op1")
^b2:
  %v2 = "rf.b"(%b1_1) <{state = 2}> : (i64) -> (i64) loc("op2")
  "rf.ret"() : () -> () loc("op3")
}) : () -> () loc("op0")
