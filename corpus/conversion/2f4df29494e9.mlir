rollfuzz.case version 1 attributes {mode = "analysis", folding = "after-patterns", label_casts, twin = "no-rollback"} {
  rollfuzz.converter {i1 = [i8], i8 = [f32]}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 5} {
    rollfuzz.do "convert-region" {types = [f32], values = ["new 2", "new 3", "original 5", "operand 0"], index = 2}
    rollfuzz.do "convert-region" {types = [f32], values = ["new 2", "scope 0", "operand 2", "new 0"], index = 17}
    rollfuzz.do "modify-properties" {on = "inner 0", fold = "unbuildable"}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [f32], values = ["original 1"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.a"(%b1_0) : (i8) -> (f32) loc("op1")
  %v2 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0) <{fold = "in-place"}> : (i8, i8, i8, i8) -> (f32) loc("op2")
  %v3 = "rf.a"(%v2) <{fold = "constant-1", state = 1}> : (f32) -> (i1) loc("op3")
  %v4:2 = "rf.a"(%b1_0, %v1) : (i8, f32) -> (i1, i1) loc("op4")
  %v5 = "rf.a"(%v3, %b1_0, %v1) <{fold = "in-place"}> : (i1, i8, f32) -> (f32) loc("op5")
  %v6 = "rf.b"(%v2, %v5) ({
  ^b2(%b2_0: i8, %b2_1: i1):
  }) {note = 2} : (f32, f32) -> (f32) loc("op6")
  %v7 = "rf.graph"() <{fold = "operands"}> ({
  ^b3(%b3_0: i1, %b3_1: i1, %b3_2: i8):
    "rf.ret"() : () -> () loc("op8")
  }) : () -> (i8) loc("op7")
  "rf.br"()[^b4] : () -> () loc("op9")
^b4(%b4_0: i8, %b4_1: i1):
  %v10 = "rf.c"(%b1_0, %v2, %b1_0) {note = 2} : (i8, f32, i8) -> (f32) loc("op10")
  %v11 = "rf.a"(%v10) ({
  ^b5(%b5_0: f32):
    "rf.br"()[^b6, ^b7] : () -> () loc("op12")
  ^b6(%b6_0: i8):
    "rf.ret"(%b1_0) <{state = 2}> : (i8) -> () loc("op13")
  ^b7:
    "rf.br"(%b5_0)[^b7] : (f32) -> () loc("op14")
  }) : (f32) -> (i1) loc("op11")
  "rf.ret"() : () -> () loc("op15")
}) : () -> () loc("op0")
