rollfuzz.case version 1 attributes {mode = "full", twin = "no-rollback"} {
  rollfuzz.converter {i64 = [f32, i8, i8], f32 = [i64, i64], source = "missing"}
  rollfuzz.converter {i8 = [i64], i64 = [i8]}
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
  rollfuzz.pattern attributes {benefit = 2, converter = 0, rehearse = 1} {
    rollfuzz.do "modify-operands" {state = 3, values = ["scope 1", "scope 0", "original 5"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, recursive, rehearse = 0} {
    rollfuzz.do "move-block" {on = "user 0", at = "new 1", state = 3, fold = "constant-0"}
    rollfuzz.do "replace-multiple" {values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i64):
  %v1 = "rf.d"(%b1_0) <{fold = "operands"}> : (i8) -> (f32) loc("op1")
  %v2:2 = "rf.b"(%v1) <{fold = "unbuildable"}> : (f32) -> (f32, f32) loc("op2")
  %v3:2 = "rf.b"(%b1_0, %v2#0) : (i8, f32) -> (i64, i64) loc("op3")
  "rf.c"(%v3#0) <{fold = "unbuildable"}> : (i64) -> () loc("op4")
  %v5:2 = "rf.a"(%v3#0, %v2#1, %v2#1) <{fold = "operands", state = 1}> : (i64, f32, f32) -> (f32, i8) loc("op5")
  "rf.br"()[^b2, ^b3] <{state = 3}> : () -> () loc("op6")
^b2(%b2_0: i8):
  %v7 = "rf.const"() : () -> (f32) loc("op7")
  %v8 = "rf.b"(%v3#1, %v7) : (i64, f32) -> (f32) loc("op8")
  %v9 = "rf.c"(%v8) {note = 3} : (f32) -> (i8) loc("op9")
  %v10:2 = "rf.b"(%v9, %v9) <{fold = "constant-0"}> : (i8, i8) -> (f32, i8) loc("op10")
  "rf.ret"() : () -> () loc("op11")
^b3(%b3_0: f32):
  %v12 = "rf.b"(%v3#1, %v3#1) {note = 1} : (i64, i64) -> (f32) loc("op12")
  %v13:8 = "rf.b"(%v12, %v3#0) <{fold = "in-place"}> {note = 2} : (f32, i64) -> (f32, f32, f32, i64, i64, f32, i64, i8) loc("op13")
  "rf.ret"() <{state = 3}> : () -> () loc("op14")
}) : () -> () loc("op0")
