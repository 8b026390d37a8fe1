rollfuzz.case version 1 attributes {no_rollback, twin = "reuse", reuse = "by-size", pass_over = 27725} {
  rollfuzz.converter {i1 = [index, index], index = [], style = "by-value"}
  rollfuzz.converter {i8 = [index, index, index], index = [i1]}
  rollfuzz.converter {i1 = [i1, i1], i8 = [i1], index = [i8, i8]}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "illegal"}
  rollfuzz.pattern attributes {root = "rf.b", when = 1, converter = 0} {
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "modify-to-new-op" {op = "rf.b", state = 1, types = [i8]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.b"() : () -> () loc("op1")
  %v2 = "rf.b"() : () -> (i8) loc("op2")
  %v3:8 = "rf.b"() : () -> (i8, i1, i1, i8, index, i8, index, i8) loc("op3")
  %v4 = "rf.a"(%v3#5, %v3#1, %v3#1, %v3#1) {note = 3} : (i8, i1, i1, i1) -> (i1) loc("op4")
  %v5:5 = "rf.b"(%v3#7) : (i8) -> (index, i1, index, index, index) loc("op5")
  "rf.br"()[^b2, ^b4] <{state = 2}> : () -> () loc("op6")
^b2(%b2_0: index):
  %v7:2 = "rf.b"(%b2_0) <{state = 2}> : (index) -> (i8, index) loc("op7")
  "rf.br"(%v7#0)[^b2, ^b3] : (i8) -> () loc("op8")
^b3(%b3_0: i8):
  "rf.ret"() : () -> () loc("op9")
^b4(%b4_0: i1, %b4_1: index, %b4_2: i8):
  "rf.ret"() <{state = 3}> : () -> () loc("op10")
}) : () -> () loc("op0")
