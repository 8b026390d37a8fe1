rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "erase-block" {on = "user 2"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 3} {
    rollfuzz.do "replace" {on = "user 2", values = ["original 5"]}
    rollfuzz.do "remap" {values = ["argument 0", "new 1"]}
    rollfuzz.do "remap" {values = ["new 0", "operand 0", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 0} {
    rollfuzz.do "convert" {op = "rf.e", index = 571}
    rollfuzz.do "move-block" {on = "def 0", at = "parent 0"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (i32) loc("op1")
  %v2 = "rf.b"(%v1) : (i32) -> (i1) loc("op2")
  %v3 = "rf.b"(%v1, %v1, %v2, %v1) {note = 1} : (i32, i32, i1, i32) -> (i1) loc("op3")
  "rf.br"(%v3)[^b2] : (i1) -> () loc("op4")
^b2(%b2_0: i1, %b2_1: f32):
  %v5 = "rf.d"(%v3, %v1) : (i1, i32) -> (f32) loc("op5")
  "rf.br"(%b2_1)[^b3] : (f32) -> () loc("op6")
^b3(%b3_0: i1):
  %v7:8 = "rf.e"(%b3_0, %b3_0) : (i1, i1) -> (i32, i1, i1, f32, f32, i1, f32, i32) loc("op7")
  %v8:5 = "rf.b"(%v7#0, %v7#2, %v7#1, %v7#0) <{state = 3}> : (i32, i1, i1, i32) -> (f32, i1, index, i1, i1) loc("op8")
  %v9 = "rf.const"() : () -> (i1) loc("op9")
  "rf.ret"(%v8#0) : (f32) -> () loc("op10")
}) : () -> () loc("op0")
