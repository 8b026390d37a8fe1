rollfuzz.case version 1 attributes {folding = "never", no_rollback, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i8 = [f32], f32 = [i8], style = "sparse"}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "by-types"}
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
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "flatten-region" {index = 514}
    rollfuzz.do "convert-results"
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a", plain} {
    rollfuzz.do "create-block" {on = "parent 1", types = [i8], index = 214}
    rollfuzz.do "erase-results" {index = 5}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: f32, %b1_2: i8, %b1_3: i8):
  "rf.graph"(%b1_0, %b1_0, %b1_1) ({
  ^b2(%b2_0: f32, %b2_1: i8):
  }) : (i8, i8, f32) -> () loc("op1")
  "rf.d"(%b1_1, %b1_2, %b1_0) : (f32, i8, i8) -> () loc("op2")
  %v3:8 = "rf.a"(%b1_0) {note = 1} : (i8) -> (i8, i8, f32, f32, f32, i8, i8, f32) loc("op3")
  "rf.br"()[^b3] : () -> () loc("op4")
^b3(%b3_0: i8):
  "rf.br"()[^b3, ^b4] : () -> () loc("op5")
^b4:
  "rf.ret"(%v3#7) : (f32) -> () loc("op6")
}) : () -> () loc("op0")
