rollfuzz.case version 1 attributes {listener, twin = "skipped"} {
  rollfuzz.converter {f32 = [i8, index], index = [i8, f32]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, recursive} {
    rollfuzz.do "modify-properties" {state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "inline-block" {on = "inner 0", values = ["scope 0", "new-value 0"], index = 238}
    rollfuzz.do "convert" {op = "rf.d", index = 95}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, rehearse = 2} {
    rollfuzz.do "modify-properties" {state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 3, converter = 0, generates = "rf.e"} {
    rollfuzz.do "erase-results" {index = 416}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 2, rehearse = 0} {
    rollfuzz.do "erase-block" {index = 385}
    rollfuzz.do "erase-results"
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.a"(%b1_0) : (i8) -> (i8) loc("op1")
  %v2:4 = "rf.b"(%v1, %b1_0) <{state = 3}> ({
  ^b2(%b2_0: i8, %b2_1: i8, %b2_2: i8):
    "rf.ret"() <{state = 1}> : () -> () loc("op3")
  }) {note = 2} : (i8, i8) -> (f32, f32, index, f32) loc("op2")
  %v4 = "rf.e"() <{state = 3}> ({
    "rf.br"(%v2#1)[^b4] : (f32) -> () loc("op5")
  ^b4(%b4_0: i8, %b4_1: index, %b4_2: index, %b4_3: index):
    "rf.ret"() : () -> () loc("op6")
  }) : () -> (index) loc("op4")
}) : () -> () loc("op0")
