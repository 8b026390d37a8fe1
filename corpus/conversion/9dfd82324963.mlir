rollfuzz.case version 1 attributes {mode = "full", folding = "never", listener, keep_casts, twin = "heap"} {
  rollfuzz.converter {i8 = [], index = []}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "by-state"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.e", converter = 1, rehearse = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.e", benefit = 2, converter = 1} {
    rollfuzz.do "replace-uses" {values = ["operand 0", "new 2"]}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.c"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.e", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.a"() {note = 1} : () -> () loc("op1")
  %v2:2 = "rf.a"() <{state = 1}> : () -> (i8, i8) loc("op2")
  %v3 = "rf.a"(%v2#1) : (i8) -> (i8) loc("op3")
  %v4 = "rf.c"() : () -> (i8) loc("op4")
  %v5 = "rf.a"(%v4) : (i8) -> (f32) loc("op5")
  %v6:7 = "rf.e"(%v2#0, %v3, %v2#0) <{state = 3}> {note = 3} : (i8, i8, i8) -> (f32, i8, index, i8, f32, index, index) loc("op6")
  %v7 = "rf.c"(%v6#1, %v6#2) : (i8, index) -> (index) loc("op7")
  %v8 = "rf.a"(%v7, %v6#1, %v6#1) : (index, i8, i8) -> (i8) loc("op8")
  "rf.br"()[^b2] : () -> () loc("op9")
^b2(%b2_0: i8, %b2_1: f32):
  %v10 = "rf.a"(%b2_0) : (i8) -> (i8) loc("op10")
  %v11 = "rf.b"(%v10) {note = 2} : (i8) -> (i8) loc("op11")
  "rf.ret"() : () -> () loc("op12")
}) : () -> () loc("op0")
