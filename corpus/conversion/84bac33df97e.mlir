rollfuzz.case version 1 attributes {no_rollback} {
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
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "move-after" {at = "new 2"}
    rollfuzz.do "replace-uses" {values = ["new 0", "new 0", "operand 1"]}
    rollfuzz.do "convert-region" {values = ["new 3", "operand 0"], index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1, recursive} {
    rollfuzz.do "modify-attribute" {on = "other 8", fold = "constant-1", cancel}
    rollfuzz.do "create" {op = "rf.d", fold = "constant-0", types = [i64, i1], values = ["operand 0", "scope 0"], index = 22}
    rollfuzz.do "create" {op = "rf.b", types = [i64, index], values = ["scope 0", "new 0", "new 0"]}
    rollfuzz.do "replace-with-new" {on = "user 0", op = "rf.e", types = [i8], values = ["operand 1"]}
    rollfuzz.do "create" {fold = "unbuildable", types = [i64, i8], values = ["new 0", "new-value 3", "new 0"]}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4} {
    rollfuzz.do "clone" {on = "other 11"}
    rollfuzz.do "merge-blocks" {values = ["operand 2", "operand 1", "new 0"], index = 3}
    rollfuzz.do "convert-signature" {on = "new 2", types = [index], values = ["operand 0"], index = 8}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: index):
  "rf.b"(%b1_0, %b1_1, %b1_1, %b1_1) : (i64, index, index, index) -> () loc("op1")
  "rf.br"()[^b2, ^b3] : () -> () loc("op2")
^b2(%b2_0: i8, %b2_1: i1):
  "rf.ret"() : () -> () loc("op3")
^b3(%b3_0: i8):
  "rf.graph"(%b3_0, %b3_0, %b1_0) ({
  ^b4(%b4_0: index):
    "rf.ret"() : () -> () loc("op5")
  }) : (i8, i8, i64) -> () loc("op4")
  "rf.br"()[^b5] : () -> () loc("op6")
^b5(%b5_0: i64):
  "rf.ret"(%b1_1) : (index) -> () loc("op7")
}) : () -> () loc("op0")
