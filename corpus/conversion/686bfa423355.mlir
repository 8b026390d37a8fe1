rollfuzz.case version 1 attributes {listener, twin = "reuse", reuse = "by-size", pass_over = 1840} {
  rollfuzz.converter
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1, rehearse = 4} {
    rollfuzz.do "create-or-fold" {op = "rf.b", types = [f32], values = ["new 1", "new 1"]}
    rollfuzz.do "create" {at = "other 13", op = "rf.e", types = [i8], values = ["operand 1"]}
    rollfuzz.do "convert-function" {on = "inner 0"}
    rollfuzz.do "modify-operands" {values = ["new 1", "new 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 1} {
    rollfuzz.do "merge-blocks" {values = ["operand 4"], index = 5}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1, rehearse = 4} {
    rollfuzz.do "create-or-fold" {op = "rf.b", types = [f32], values = ["new 1", "new 1"]}
    rollfuzz.do "create" {at = "other 13", op = "rf.e", types = [i8], values = ["operand 1"]}
    rollfuzz.do "convert-function" {on = "inner 0"}
    rollfuzz.do "modify-operands" {values = ["new 1", "new 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 0, plain, rehearse = 2} {
    rollfuzz.do "erase"
    rollfuzz.do "convert" {op = "rf.b"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1, rehearse = 2} {
    rollfuzz.do "merge-blocks" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 1} {
    rollfuzz.do "replace-uses" {values = ["operand 2"]}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i32):
  "rf.br"()[^b2] : () -> () loc("op1")
^b2:
  %v2 = "rf.b"() <{state = 2}> : () -> (i64) loc("op2")
  "rf.ret"() : () -> () loc("op3")
}) : () -> () loc("op0")
