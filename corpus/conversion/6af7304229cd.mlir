rollfuzz.case version 1 attributes {keep_casts, no_rollback, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i64 = [f32], style = "by-value"}
  rollfuzz.converter {i64 = [i64, f32], f32 = [], style = "by-value"}
  rollfuzz.converter {i64 = [i64, f32], f32 = [i64], keeps_odd}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 2} {
    rollfuzz.do "erase" {on = "other 4"}
    rollfuzz.do "modify-successor"
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, converter = 1, generates = "rf.c"} {
    rollfuzz.do "fail"
    rollfuzz.do "create-block-with-builder-op" {types = [f32], index = 18}
    rollfuzz.do "replace-with-new" {op = "builtin.unrealized_conversion_cast", types = [i64, i64], values = ["piece 2", "piece 1", "new 3"]}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 4, converter = 1, generates = "rf.d", also_generates = "rf.d"} {
    rollfuzz.do "convert" {op = "rf.d", index = 334}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 2, generates = "rf.a", also_generates = "rf.e", rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.c"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  "rf.c"(%b1_0, %b1_0, %b1_0, %b1_0) : (f32, f32, f32, f32) -> () loc("op1")
  "rf.e"(%b1_0, %b1_0) : (f32, f32) -> () loc("op2")
  %v3 = "builtin.unrealized_conversion_cast"(%b1_0, %b1_0) : (f32, f32) -> (f32) loc("op3")
  %v4 = "rf.b"(%b1_0, %b1_0, %b1_0) : (f32, f32, f32) -> (f32) loc("op4")
  %v5 = "rf.b"() {note = 3} : () -> (i64) loc("op5")
  "rf.b"(%b1_0, %b1_0) : (f32, f32) -> () loc("op6")
  %v7 = "rf.b"(%v5, %v5, %v4) <{state = 3}> : (i64, i64, f32) -> (i64) loc("op7")
  %v8 = "builtin.unrealized_conversion_cast"(%v5, %v4, %v7, %v7, %v7, %v7) : (i64, f32, i64, i64, i64, i64) -> (i64) loc("op8")
  "rf.c"(%v7, %v7, %v8) <{state = 2}> : (i64, i64, i64) -> () loc("op9")
  %v10 = "rf.a"(%v8) : (i64) -> (i64) loc("op10")
  %v11 = "rf.b"(%v7, %v8, %v8, %v7, %v8) <{state = 2}> : (i64, i64, i64, i64, i64) -> (f32) loc("op11")
  %v12 = "rf.e"(%v8) : (i64) -> (i64) loc("op12")
  "rf.br"()[^b2] : () -> () loc("op13")
^b2(%b2_0: i64, %b2_1: f32, %b2_2: i64, %b2_3: i8):
  "rf.ret"() : () -> () loc("op14")
}) : () -> () loc("op0")
