rollfuzz.case version 1 attributes {keep_casts} {
  rollfuzz.converter {f32 = [f32, f32, i8]}
  rollfuzz.converter
  rollfuzz.converter {i8 = [f32]}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 2} {
    rollfuzz.do "convert-signature" {types = [f32], index = 284}
    rollfuzz.do "replace" {values = ["original 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1:6 = "rf.a"(%b1_0) : (i8) -> (i8, i8, f32, f32, i8, f32) loc("op1")
  %v2:2 = "rf.a"(%v1#0, %v1#1, %b1_0) <{state = 3}> : (i8, i8, i8) -> (f32, i8) loc("op2")
  %v3:2 = "rf.a"() <{state = 1}> : () -> (i8, f32) loc("op3")
  "rf.br"(%v2#1)[^b2, ^b4] : (i8) -> () loc("op4")
^b2(%b2_0: i8):
  %v5 = "rf.b"(%b2_0) <{state = 1}> : (i8) -> (f32) loc("op5")
  %v6 = "rf.a"(%v5, %b1_0, %b2_0) {note = 3} : (f32, i8, i8) -> (i8) loc("op6")
  "rf.br"(%v1#4)[^b3] : (i8) -> () loc("op7")
^b3:
  "rf.br"()[^b3] : () -> () loc("op8")
^b4(%b4_0: f32):
  "rf.br"(%b4_0)[^b4] <{state = 1}> : (f32) -> () loc("op9")
}) : () -> () loc("op0")
