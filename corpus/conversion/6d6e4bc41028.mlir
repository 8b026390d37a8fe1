rollfuzz.case version 1 attributes {mode = "analysis", listener, reconcile, no_rollback, roots = 50462} {
  rollfuzz.converter {i64 = [f32]}
  rollfuzz.converter {i64 = [f32]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1} {
    rollfuzz.do "convert-region" {on = "user 1", types = [i64], values = ["operand 0", "new 0"]}
    rollfuzz.do "replace" {values = ["operand 0", "new 0", "piece 2", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace" {values = ["new 0"]}
    rollfuzz.do "modify-successor" {cancel}
    rollfuzz.do "remap" {values = ["operand 0", "piece 2", "new 0", "new 1"]}
    rollfuzz.do "modify-successor"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 3} {
    rollfuzz.do "move-after" {on = "def 1"}
    rollfuzz.do "convert" {index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: f32):
  %v1:2 = "builtin.unrealized_conversion_cast"(%b1_0) : (f32) -> (f32, f32) loc("op1")
  "rf.b"(%v1#1) <{state = 3}> : (f32) -> () loc("op2")
  %v3 = "rf.a"(%v1#0, %v1#0) <{state = 2}> : (f32, f32) -> (f32) loc("op3")
  %v4 = "rf.e"(%v1#0, %v1#0, %v3) : (f32, f32, f32) -> (f32) loc("op4")
  %v5 = "rf.a"(%v1#0) : (f32) -> (i64) loc("op5")
  "rf.br"()[^b2] : () -> () loc("op6")
^b2(%b2_0: f32, %b2_1: i64):
  %v7 = "builtin.unrealized_conversion_cast"(%b2_1, %b2_1, %b2_0, %b2_0) : (i64, i64, f32, f32) -> (i64) loc("op7")
  %v8 = "rf.c"() ({
  ^b3(%b3_0: f32):
    "rf.br"()[^b4, ^b5] : () -> () loc("op9")
  ^b4(%b4_0: i64, %b4_1: i64):
    %v10 = "rf.e"(%b2_1) {note = 1} : (i64) -> (f32) loc("op10")
    "rf.ret"() : () -> () loc("op11")
  ^b5(%b5_0: i64, %b5_1: f32):
    %v12:2 = "rf.graph"(%b5_0, %b3_0) ({
    }) : (i64, f32) -> (f32, f32) loc("op12")
    "rf.ret"() : () -> () loc("op13")
  }) : () -> (i64) loc("op8")
  %v14:2 = "rf.a"(%v7, %v7, %b1_0, %v4) : (i64, i64, f32, f32) -> (f32, f32) loc("op14")
  "rf.ret"() : () -> () loc("op15")
}) : () -> () loc("op0")
