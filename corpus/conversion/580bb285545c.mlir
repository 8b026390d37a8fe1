rollfuzz.case version 1 attributes {no_rollback, twin = "heap"} {
  rollfuzz.converter {i8 = [i8, index], f32 = [index, f32], index = [f32, f32]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {benefit = 4, converter = 0} {
    rollfuzz.do "flatten-region"
    rollfuzz.do "replace" {on = "def 0", values = ["argument 0", "original 1", "new 2"]}
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "legalize-op" {on = "other 9"}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 1, converter = 0} {
    rollfuzz.do "legalize-op"
    rollfuzz.do "convert-function"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 1} {
    rollfuzz.do "convert" {op = "rf.b", index = 437}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "convert-function"
    rollfuzz.do "legalize-op" {on = "other 0"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, asks, rehearse = 3} {
    rollfuzz.do "create" {op = "rf.e", state = 1, types = [i8, index], values = ["scope 1", "new-value 0", "operand 0"], index = 15}
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: index):
  %v1 = "rf.c"(%b1_0) <{state = 3}> {note = 2} : (index) -> (i8) loc("op1")
  %v2 = "rf.e"(%b1_1) : (index) -> (index) loc("op2")
  %v3 = "rf.e"(%b1_0) <{state = 3}> : (index) -> (i8) loc("op3")
  "rf.b"(%v3) {note = 3} : (i8) -> () loc("op4")
  "rf.br"(%v1)[^b2] <{state = 1}> : (i8) -> () loc("op5")
^b2(%b2_0: f32, %b2_1: index, %b2_2: i8):
  %v6 = "rf.c"(%b1_1, %v1) : (index, i8) -> (i8) loc("op6")
  %v7:4 = "rf.c"(%v6) : (i8) -> (f32, index, index, f32) loc("op7")
  %v8:2 = "rf.e"(%b2_1, %v7#1, %v7#2, %v7#0, %v7#2) <{state = 3}> : (index, index, index, f32, index) -> (index, i8) loc("op8")
  %v9 = "rf.c"(%v6, %b2_1) {note = 1} : (i8, index) -> (index) loc("op9")
  "rf.ret"() <{state = 3}> : () -> () loc("op10")
}) : () -> () loc("op0")
