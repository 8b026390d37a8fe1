rollfuzz.case version 1 attributes {mode = "analysis", folding = "after-patterns", keep_casts, twin = "heap"} {
  rollfuzz.converter {i1 = [i1, i8], i8 = [i8, index, i8]}
  rollfuzz.converter
  rollfuzz.converter {i64 = [i1]}
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", converter = 1} {
    rollfuzz.do "modify-location" {on = "new 0", index = 1}
    rollfuzz.do "convert" {op = "rf.d", index = 15}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 4, converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", index = 17}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 4, converter = 2} {
    rollfuzz.do "replace" {on = "def 2", values = ["new-value 0"]}
    rollfuzz.do "legalize-region" {index = 21}
    rollfuzz.do "replace" {values = ["piece 0", "original 3", "operand 6"]}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i64, %b1_1: index, %b1_2: i1):
  "rf.a"(%b1_2, %b1_1, %b1_0) ({
  ^b2(%b2_0: i1, %b2_1: i8, %b2_2: index):
  }) : (i1, index, i64) -> () loc("op1")
  %v2 = "rf.a"(%b1_2, %b1_0, %b1_2, %b1_0) : (i1, i64, i1, i64) -> (i1) loc("op2")
  "rf.b"(%b1_2) {note = 1} : (i1) -> () loc("op3")
  %v4 = "rf.b"(%b1_0, %v2) <{state = 3}> : (i64, i1) -> (i8) loc("op4")
  %v5 = "rf.a"(%v4, %v2) <{state = 1}> {note = 2} : (i8, i1) -> (i8) loc("op5")
  %v6:2 = "builtin.unrealized_conversion_cast"(%v2, %b1_0, %b1_1) : (i1, i64, index) -> (i1, index) loc("op6")
  %v7 = "builtin.unrealized_conversion_cast"(%v6#0) : (i1) -> (i8) loc("op7")
  %v8 = "rf.a"(%b1_2, %v7) : (i1, i8) -> (i1) loc("op8")
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
