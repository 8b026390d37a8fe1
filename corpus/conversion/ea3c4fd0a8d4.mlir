rollfuzz.case version 1 attributes {mode = "full", folding = "after-patterns", listener, reconcile, twin = "no-rollback"} {
  rollfuzz.converter {i8 = "fails"}
  rollfuzz.converter {i1 = [], i32 = "fails"}
  rollfuzz.converter {i1 = [i8], i8 = [i1, i8], style = "sparse"}
  rollfuzz.fallback {others = "illegal"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", when = 1, benefit = 3, converter = 2} {
    rollfuzz.do "modify-location" {state = 1, fold = "in-place"}
    rollfuzz.do "clone-region" {index = 9}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i8, %b1_1: i8, %b1_2: i8):
  %v1 = "rf.b"(%b1_0, %b1_0, %b1_0, %b1_2) {note = 1} : (i8, i8, i8, i8) -> (i1) loc("op1")
  %v2 = "rf.e"(%b1_0) <{state = 3}> : (i8) -> (i8) loc("op2")
  "rf.br"()[^b2, ^b3] <{state = 2}> : () -> () loc("op3")
^b2(%b2_0: i8):
  %v4 = "rf.e"(%b2_0, %b1_2, %b2_0, %b2_0) : (i8, i8, i8, i8) -> (i8) loc("op4")
  "rf.br"()[^b4] : () -> () loc("op5")
^b3(%b3_0: i1, %b3_1: i8):
  "rf.br"()[^b3] : () -> () loc("op6")
^b4:
  %v7:2 = "rf.d"() ({
  ^b5(%b5_0: i1, %b5_1: i8, %b5_2: i8):
  }) : () -> (i8, i1) loc("op7")
  "rf.br"()[^b4] <{state = 3}> : () -> () loc("op8")
}) : () -> () loc("op0")
