rollfuzz.case version 1 attributes {twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i8 = [f32]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {pdl = "singles"} {
    rollfuzz.do "convert-function" {on = "inner 2", index = 24}
    rollfuzz.do "modify-attribute" {index = 15}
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
  %v10 = "rf.a"() ({
  ^b5(%b5_0: f32):
    %v11 = "rf.b"(%v2) : (f32) -> (i64) loc("op11")
    "rf.br"()[^b6, ^b7] : () -> () loc("op12")
  ^b6(%b6_0: i8):
    "rf.ret"(%b1_0) <{state = 2}> : (i8) -> () loc("op13")
  ^b7:
    "rf.br"(%b5_0)[^b7] : (f32) -> () loc("op14")
  }) : () -> (i1) loc("op10")
  "rf.ret"(%b4_1) : (i1) -> () loc("op15")
}) : () -> () loc("op0")
