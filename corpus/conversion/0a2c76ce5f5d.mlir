rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, plain} {
    rollfuzz.do "convert" {op = "rf.b", index = 559}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "modify-to-new-block" {on = "new 0", index = 1}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.b"() {note = 3} : () -> (i8) loc("op1")
  %v2 = "rf.b"() : () -> (i8) loc("op2")
  %v3 = "rf.b"(%v2) : (i8) -> (i8) loc("op3")
  "rf.a"(%v2) <{state = 3}> : (i8) -> () loc("op4")
  %v5 = "rf.b"(%v2) {note = 3} : (i8) -> (i8) loc("op5")
  %v6 = "rf.c"(%v2, %v2, %v3) : (i8, i8, i8) -> (i8) loc("op6")
  %v7 = "rf.b"(%v5) : (i8) -> (i8) loc("op7")
  %v8 = "rf.b"(%v7, %v6, %v7) <{state = 3}> ({
  ^b2(%b2_0: i8, %b2_1: i8):
  }) : (i8, i8, i8) -> (i8) loc("op8")
  %v9 = "rf.c"(%v8) : (i8) -> (i8) loc("op9")
  "rf.br"()[^b3] : () -> () loc("op10")
^b3(%b3_0: i8):
  "rf.e"(%b3_0, %b3_0, %b3_0, %b3_0) : (i8, i8, i8, i8) -> () loc("op11")
  %v12 = "rf.b"(%b3_0, %v9) : (i8, i8) -> (i8) loc("op12")
  "rf.ret"() : () -> () loc("op13")
}) : () -> () loc("op0")
