rollfuzz.case version 1 attributes {mode = "full"} {
  rollfuzz.converter {i64 = [i32], f32 = [i64]}
  rollfuzz.converter {i32 = [i64]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", when = 0, plain} {
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, converter = 0, rehearse = 7} {
    rollfuzz.do "convert-signature" {types = [i64, i32], values = ["scope 1", "operand 3", "new 0"], index = 425}
    rollfuzz.do "replace-uses" {values = ["new 1"]}
    rollfuzz.do "replace-uses"
    rollfuzz.do "clone"
    rollfuzz.do "convert-region" {types = [i32], values = ["new 0", "new 4"], index = 8}
    rollfuzz.do "modify-attribute" {index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1, rehearse = 1} {
    rollfuzz.do "merge-blocks" {values = ["operand 4"]}
    rollfuzz.do "modify-operands" {values = ["operand 1", "new 1"]}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i32, %b1_1: i64):
  %v1 = "rf.b"(%b1_0, %b1_1) : (i32, i64) -> (i64) loc("op1")
  "rf.c"(%b1_0, %b1_0, %b1_0) <{fold = "unbuildable"}> : (i32, i32, i32) -> () loc("op2")
  "rf.br"()[^b2] : () -> () loc("op3")
^b2:
  %v4 = "rf.b"(%v1, %b1_1) <{state = 2}> : (i64, i64) -> (i64) loc("op4")
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
