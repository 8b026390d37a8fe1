rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i8 = []}
  rollfuzz.converter {i1 = "fails", i8 = [i1, i1, i1]}
  rollfuzz.converter {i1 = "fails", style = "sparse"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", when = 2} {
    rollfuzz.do "clone" {on = "parent 4"}
    rollfuzz.do "merge-blocks" {values = ["operand 0", "new 1", "new 2"], index = 523}
    rollfuzz.do "create" {types = [i64, f32], values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {benefit = 4, converter = 1, pdl = "ranges"} {
    rollfuzz.do "modify-attribute" {index = 12}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, generates = "rf.c"} {
    rollfuzz.do "create" {at = "new 0", op = "rf.e", types = [i64], values = ["operand 0"], index = 2}
    rollfuzz.do "merge-blocks" {values = ["operand 0"]}
    rollfuzz.do "merge-blocks" {values = ["new 2", "operand 1", "operand 1"], index = 576}
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 2, types = [i1, f32], values = ["new 2", "operand 0", "operand 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: i64):
  %v1 = "rf.b"(%b1_1, %b1_0, %b1_1, %b1_0, %b1_1) <{state = 1}> : (i64, f32, i64, f32, i64) -> (f32) loc("op1")
  "rf.a"(%b1_0, %b1_1) : (f32, i64) -> () loc("op2")
  %v3:2 = "rf.a"(%v1) : (f32) -> (f32, i1) loc("op3")
  %v4 = "rf.b"(%v3#0, %v3#0) {note = 1} : (f32, f32) -> (i1) loc("op4")
  %v5:8 = "rf.a"(%v3#1) : (i1) -> (f32, i1, i64, i64, i1, i64, i64, f32) loc("op5")
  "rf.br"()[^b2, ^b3] : () -> () loc("op6")
^b2(%b2_0: f32):
  %v7 = "rf.b"(%b2_0) : (f32) -> (i64) loc("op7")
  %v8 = "rf.b"(%v7) {note = 2} : (i64) -> (f32) loc("op8")
  "rf.e"(%v8) : (f32) -> () loc("op9")
  %v10:4 = "rf.b"(%v7, %v7) : (i64, i64) -> (i64, f32, f32, f32) loc("op10")
  "rf.br"()[^b4] : () -> () loc("op11")
^b3:
  "rf.ret"() : () -> () loc("op12")
^b4:
  %v13 = "rf.b"(%v3#0, %v3#0, %v5#2) : (f32, f32, i64) -> (i1) loc("op13")
  %v14:2 = "rf.b"(%v5#3, %v5#0) : (i64, f32) -> (i1, i1) loc("op14")
  "rf.a"(%v5#1, %b1_0, %v13) <{state = 3}> : (i1, f32, i1) -> () loc("op15")
  "rf.ret"() <{state = 3}> : () -> () loc("op16")
}) : () -> () loc("op0")
