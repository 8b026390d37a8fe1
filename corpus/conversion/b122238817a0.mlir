rollfuzz.case version 1 attributes {mode = "analysis", detached, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i8 = []}
  rollfuzz.converter {f32 = [i8], target = "fails"}
  rollfuzz.converter {f32 = [i8]}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "illegal", recursive = "always"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e", index = 212}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: f32):
  %v1:2 = "rf.a"(%b1_1, %b1_1, %b1_1) <{state = 2}> {note = 1} : (f32, f32, f32) -> (i8, f32) loc("op1")
  %v2:2 = "rf.d"(%b1_0, %b1_0, %b1_1, %b1_0) <{state = 2}> ({
  ^b2(%b2_0: i8):
  }) : (i8, i8, f32, i8) -> (i8, i8) loc("op2")
  %v3 = "rf.a"(%v1#0) ({
  ^b3:
  }, {
  ^b4(%b4_0: f32):
    "rf.a"(%b4_0, %b4_0, %v2#0) : (f32, f32, i8) -> () loc("op4")
    %v5 = "rf.a"(%v2#1) <{state = 3}> : (i8) -> (f32) loc("op5")
    %v6 = "rf.a"(%v5) : (f32) -> (i8) loc("op6")
  }) : (i8) -> (i8) loc("op3")
  %v7 = "rf.graph"(%b1_1) ({
  ^b5(%b5_0: f32):
    "rf.a"(%b1_1, %b1_0, %v2#1) : (f32, i8, i8) -> () loc("op8")
    "rf.ret"() : () -> () loc("op9")
  }) {note = 2} : (f32) -> (i8) loc("op7")
}) : () -> () loc("op0")
