rollfuzz.case version 1 attributes {folding = "after-patterns", twin = "heap"} {
  rollfuzz.converter {i32 = [f32], i64 = [i32], target = "missing", style = "by-value"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.const", converter = 0, one_to_one} {
    rollfuzz.do "move-block" {at = "new 0", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, pdl = "ranges"} {
    rollfuzz.do "replace-with-new" {on = "def 0", op = "rf.d", types = [i64], values = ["new-value 1", "scope 1", "new-value 1", "scope 2"]}
    rollfuzz.do "convert-cloning-into-state" {op = "rf.b", state = 1, index = 63}
    rollfuzz.do "replace-with-new" {on = "new 1", values = ["piece 0", "new 3"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [f32, i64], values = ["original 2"]}
    rollfuzz.do "inline-block" {at = "def 0", index = 4}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [f32], values = ["scope 1", "new 0", "piece 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0, generates = "rf.c"} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [f32, i64]}
    rollfuzz.do "inline-block" {on = "other 10", at = "def 0", values = ["scope 1", "new 0", "new 1", "argument 0"], index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: i64):
  %v1 = "rf.b"(%b1_0, %b1_0, %b1_1, %b1_1, %b1_1, %b1_1, %b1_1, %b1_0) : (f32, f32, i64, i64, i64, i64, i64, f32) -> (i32) loc("op1")
  %v2 = "rf.d"(%b1_0) : (f32) -> (i32) loc("op2")
  %v3:2 = "rf.b"(%v2, %v2, %v1, %b1_0) : (i32, i32, i32, f32) -> (i32, f32) loc("op3")
  %v4 = "rf.d"(%v3#0) <{state = 1}> {note = 3} : (i32) -> (f32) loc("op4")
  "rf.br"()[^b2] <{state = 2}> : () -> () loc("op5")
^b2(%b2_0: i64):
  %v6 = "rf.b"(%b2_0, %b1_0) : (i64, f32) -> (f32) loc("op6")
  %v7 = "rf.a"(%v6) : (f32) -> (i64) loc("op7")
  %v8:2 = "rf.a"(%v6, %b1_1, %v7, %v6) <{state = 3}> : (f32, i64, i64, f32) -> (f32, i64) loc("op8")
  %v9 = "rf.b"(%v8#1) : (i64) -> (i64) loc("op9")
  %v10 = "rf.const"() : () -> (f32) loc("op10")
  "rf.d"(%v7, %v10) ({
  ^b3(%b3_0: f32):
  }) : (i64, f32) -> () loc("op11")
  "rf.ret"(%v9) : (i64) -> () loc("op12")
}) : () -> () loc("op0")
