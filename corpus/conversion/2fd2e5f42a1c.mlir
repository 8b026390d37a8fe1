rollfuzz.case version 1 attributes {listener, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {f32 = [i8], index = [i8]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", when = 0, plain, rehearse = 2} {
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, converter = 0, rehearse = 1} {
    rollfuzz.do "replace-uses" {values = ["new 1"]}
    rollfuzz.do "convert-signature" {types = [i64, i32], values = ["scope 1", "operand 3", "new 0"], index = 425}
    rollfuzz.do "replace-uses"
    rollfuzz.do "clone" {at = "inner 3"}
    rollfuzz.do "convert-region" {types = [i32], values = ["new 0", "new 4"], index = 8}
    rollfuzz.do "modify-attribute" {index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 1} {
    rollfuzz.do "merge-blocks" {values = ["operand 4"]}
    rollfuzz.do "modify-operands" {state = 2, values = ["new 2", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "replace-uses" {values = ["operand 2"]}
    rollfuzz.do "erase-results"
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0} {
    rollfuzz.do "flatten-region" {state = 1, index = 1}
    rollfuzz.do "merge-blocks" {values = ["scope 0"]}
    rollfuzz.do "merge-blocks" {values = ["argument 0", "piece 1"], index = 2}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i32, %b1_1: i64):
  %v1 = "rf.b"(%b1_0, %b1_1) : (i32, i64) -> (i64) loc("op1")
  "rf.br"()[^b2] : () -> () loc("op2")
^b2:
  %v3 = "rf.b"(%v1, %v1) <{state = 2}> : (i64, i64) -> (i64) loc("op3")
  "rf.br"()[^b3] : () -> () loc("op4")
^b3(%b3_0: i64, %b3_1: i64, %b3_2: i64, %b3_3: i64):
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
