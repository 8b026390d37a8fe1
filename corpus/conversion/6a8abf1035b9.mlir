rollfuzz.case version 1 attributes {twin = "reuse", reuse = "by-size", pass_over = 3220} {
  rollfuzz.converter {i32 = "fails", i64 = [i64, i64, i64], f32 = [i64, f32], source = "missing"}
  rollfuzz.converter {i8 = [i64], i64 = [i8]}
  rollfuzz.fallback {others = "by-types", layered}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "create" {at = "new 0", op = "rf.e", types = [f32, f32], values = ["operand 3", "piece 4"], index = 271}
    rollfuzz.do "create" {op = "rf.e", types = [i32], values = ["operand 0", "piece 0"], index = 18}
    rollfuzz.do "clone" {on = "parent 1", at = "new 0"}
    rollfuzz.do "remap" {values = ["scope 0", "argument 2"]}
    rollfuzz.do "replace-uses" {at = "other 0", values = ["operand 0", "new 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["operand 0", "scope 0", "operand 0", "piece 0"]}
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0, rehearse = 1} {
    rollfuzz.do "modify-operands" {state = 3, values = ["scope 1", "scope 0", "original 5"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, recursive, rehearse = 0} {
    rollfuzz.do "replace-multiple" {on = "new 2", values = ["new-value 0", "new-value 0", "argument 0"]}
    rollfuzz.do "move-block" {on = "user 0", at = "new 1", state = 3, fold = "constant-0"}
    rollfuzz.do "replace-multiple" {values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "create" {op = "rf.d", state = 1, types = [f32], values = ["piece 1", "new 2"], index = 1, repeat = 4}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "move-block" {at = "parent 4", fold = "in-place", index = 1}
    rollfuzz.do "move-block" {on = "new 0", index = 80}
    rollfuzz.do "convert" {op = "rf.const", state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.d"(%b1_0) <{fold = "operands"}> : (i8) -> (f32) loc("op1")
  %v2:2 = "rf.b"(%v1) <{fold = "unbuildable"}> : (f32) -> (f32, f32) loc("op2")
  %v3:2 = "rf.b"(%v1, %v2#0) : (f32, f32) -> (i64, i64) loc("op3")
  %v4:2 = "rf.a"(%v3#0, %v2#1, %v2#1) <{fold = "operands", state = 1}> : (i64, f32, f32) -> (f32, i8) loc("op4")
  "rf.br"()[^b2, ^b3] <{state = 3}> : () -> () loc("op5")
^b2(%b2_0: i8):
  %v6 = "rf.const"() : () -> (f32) loc("op6")
  %v7 = "rf.b"(%v3#1, %v6) : (i64, f32) -> (f32) loc("op7")
  %v8 = "rf.c"(%v7) {note = 3} : (f32) -> (i8) loc("op8")
  %v9:2 = "rf.b"(%v8, %v8) <{fold = "constant-0"}> : (i8, i8) -> (f32, i8) loc("op9")
  "rf.ret"() : () -> () loc("op10")
^b3(%b3_0: f32):
  %v11 = "rf.b"(%v3#1, %v3#1) {note = 1} : (i64, i64) -> (f32) loc("op11")
  %v12 = "rf.c"(%v11, %v3#0, %v3#0) <{fold = "in-place", state = 3}> : (f32, i64, i64) -> (i8) loc("op12")
  %v13:8 = "rf.b"(%v11, %v12, %v3#0) <{fold = "in-place"}> {note = 2} : (f32, i8, i64) -> (f32, f32, f32, i64, i64, f32, i64, i8) loc("op13")
  "rf.ret"() <{state = 3}> : () -> () loc("op14")
}) : () -> () loc("op0")
