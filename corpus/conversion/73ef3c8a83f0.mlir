rollfuzz.case version 1 attributes {no_rollback, no_sets, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i1 = [i32, i32, i1], i32 = [i1, i32], f32 = [f32, i32], keeps_odd}
  rollfuzz.converter {i1 = [f32, i32, i1]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.c", converter = 0, rehearse = 0} {
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [f32]}
  }
  rollfuzz.pattern attributes {root = "rf.a", plain} {
    rollfuzz.do "erase-block" {index = 23}
    rollfuzz.do "convert" {op = "rf.e", index = 4}
    rollfuzz.do "create" {at = "new 1", op = "rf.c", state = 1, types = [i1, i32], values = ["new 0", "new 0", "operand 1", "scope 0"], index = 4}
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 2, values = ["new 0", "operand 1", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.const", benefit = 2, plain} {
    rollfuzz.do "create" {at = "other 11", op = "rf.c", state = 2, values = ["argument 0"], index = 268}
    rollfuzz.do "create" {types = [i1], values = ["new 1", "new 1", "operand 1", "operand 0"], index = 592}
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i32, f32, f32], values = ["operand 0", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.const", benefit = 3, converter = 0, recursive} {
    rollfuzz.do "erase-block" {index = 38}
    rollfuzz.do "move-before" {on = "other 8"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "remap" {at = "new 0", values = ["new-value 0"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1, rehearse = 6} {
    rollfuzz.do "create-or-fold" {op = "rf.d", types = [i64, i64], values = ["operand 2", "operand 0"]}
    rollfuzz.do "modify-operands" {state = 2, fold = "constant-0", values = ["new 1", "operand 0", "new 0"]}
    rollfuzz.do "create" {at = "inner 3", op = "rf.d", state = 2, types = [i32], index = 3}
    rollfuzz.do "convert-region" {types = [i64], values = ["operand 2"], index = 205}
    rollfuzz.do "convert-region" {on = "parent 0", types = [f32, f32], values = ["operand 0"], index = 2}
    rollfuzz.do "convert-region" {types = [i64, f32, i64, f32, i64], values = ["new 0", "new 0", "original 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "create" {at = "new 0", op = "rf.b", fold = "in-place", types = [i32], values = ["operand 1", "piece 0"], index = 109}
    rollfuzz.do "modify-two" {on = "new 0", cancel}
    rollfuzz.do "modify-two" {on = "new 0", at = "new 0", index = 2}
    rollfuzz.do "replace-with-new" {on = "new 1", op = "rf.e", types = [i64, i64], values = ["operand 1"]}
    rollfuzz.do "replace-with-new" {types = [i8, i64], values = ["piece 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", when = 3, benefit = 2, converter = 0} {
    rollfuzz.do "modify-operands" {values = ["new 1", "new 1", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i1):
  %v1 = "rf.a"(%b1_0, %b1_0, %b1_0) : (i1, i1, i1) -> (i1) loc("op1")
  %v2 = "rf.c"() <{state = 3}> : () -> (i32) loc("op2")
  %v3:2 = "rf.a"(%v2, %b1_0) : (i32, i1) -> (i32, f32) loc("op3")
  %v4:3 = "rf.a"(%v1, %v1, %v1) : (i1, i1, i1) -> (i32, f32, i32) loc("op4")
  %v5 = "rf.a"(%v2, %v4#2) : (i32, i32) -> (f32) loc("op5")
  "rf.a"(%b1_0, %v2, %b1_0, %v2, %v5, %v4#0) {note = 1} : (i1, i32, i1, i32, f32, i32) -> () loc("op6")
  %v7 = "rf.e"(%v5) : (f32) -> (i1) loc("op7")
  %v8 = "rf.a"(%v7, %v2) : (i1, i32) -> (i1) loc("op8")
  %v9:6 = "rf.b"(%v7, %v5) : (i1, f32) -> (i32, i32, i32, i32, i1, i32) loc("op9")
  %v10:2 = "rf.e"(%v9#3, %v9#4) {note = 1} : (i32, i1) -> (i32, i1) loc("op10")
  %v11 = "rf.e"(%v4#1) : (f32) -> (i32) loc("op11")
  "rf.c"(%v10#0, %v9#0) {note = 2} : (i32, i32) -> () loc("op12")
  %v13:4 = "rf.a"(%v10#1, %v9#1, %v8, %v11) {note = 1} : (i1, i32, i1, i32) -> (i1, i1, i32, i1) loc("op13")
  %v14 = "rf.const"() : () -> (i1) loc("op14")
  "rf.b"(%v14, %v14) : (i1, i1) -> () loc("op15")
  %v16 = "rf.b"(%v13#2, %v13#0, %v10#1, %v13#1, %v14) : (i32, i1, i1, i1, i1) -> (i32) loc("op16")
  %v17 = "rf.const"() <{state = 3}> : () -> (i32) loc("op17")
  %v18:6 = "rf.b"(%v17) <{state = 2}> : (i32) -> (i32, f32, i1, i1, i32, f32) loc("op18")
  %v19:2 = "rf.d"(%v18#1) <{state = 3}> : (f32) -> (f32, i32) loc("op19")
  %v20 = "rf.a"(%v13#1) : (i1) -> (i1) loc("op20")
  %v21:6 = "rf.e"(%v20, %v20) {note = 3} : (i1, i1) -> (i32, f32, i32, f32, i32, f32) loc("op21")
  "rf.br"()[^b2] : () -> () loc("op22")
^b2(%b2_0: i64, %b2_1: i1):
  "rf.ret"() : () -> () loc("op23")
}) : () -> () loc("op0")
