rollfuzz.case version 1 attributes {keep_casts, twin = "skipped"} {
  rollfuzz.converter {i8 = [i1], f32 = [i8], index = [i8]}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, rehearse = 3} {
    rollfuzz.do "create-or-fold" {op = "rf.d", types = [i1], values = ["operand 1"]}
    rollfuzz.do "erase-results" {index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "replace-multiple" {values = ["new 1", "new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  "rf.b"(%b1_0, %b1_0) : (index, index) -> () loc("op1")
  %v2:6 = "rf.b"(%b1_0) : (index) -> (index, i1, i8, i1, index, i1) loc("op2")
  %v3:2 = "rf.e"(%v2#0, %v2#0, %v2#2) : (index, index, i8) -> (i1, index) loc("op3")
  %v4 = "rf.a"(%v3#0) : (i1) -> (i8) loc("op4")
  %v5:2 = "rf.a"(%v4, %v2#0, %v3#0, %v3#0, %v4) : (i8, index, i1, i1, i8) -> (i8, f32) loc("op5")
  %v6 = "rf.a"(%v5#0) {note = 2} : (i8) -> (i8) loc("op6")
  %v7 = "rf.d"(%v3#0, %v6, %v3#1) : (i1, i8, index) -> (i8) loc("op7")
  %v8:2 = "rf.a"(%v7) {note = 3} : (i8) -> (f32, index) loc("op8")
  %v9 = "rf.a"(%v7, %v7, %v7) : (i8, i8, i8) -> (index) loc("op9")
  %v10:8 = "rf.b"(%v8#0) : (f32) -> (index, i8, i1, index, f32, index, i1, i8) loc("op10")
  %v11 = "rf.a"(%v10#0) <{state = 1}> : (index) -> (index) loc("op11")
  %v12 = "rf.a"(%v10#2, %v5#1, %v10#1, %v10#1) : (i1, f32, i8, i8) -> (index) loc("op12")
}) : () -> () loc("op0")
