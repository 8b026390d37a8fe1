rollfuzz.case version 1 attributes {twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i8 = [i64, i64, i64], i64 = []}
  rollfuzz.converter {i8 = [i64], target = "fails"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "modify-location" {cancel}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i8, %b1_2: i64, %b1_3: i8):
  "rf.e"(%b1_1, %b1_0, %b1_0, %b1_0) : (i8, i64, i64, i64) -> () loc("op1")
  %v2 = "rf.c"(%b1_0, %b1_3, %b1_2, %b1_1) : (i64, i8, i64, i8) -> (i8) loc("op2")
  "rf.e"(%b1_1, %v2) <{fold = "constant-1"}> : (i8, i8) -> () loc("op3")
  "rf.e"() : () -> () loc("op4")
  %v5 = "rf.a"(%b1_0, %b1_1) <{fold = "operands"}> : (i64, i8) -> (i64) loc("op5")
  %v6 = "builtin.unrealized_conversion_cast"(%v5) : (i64) -> (i64) loc("op6")
  %v7 = "rf.a"(%b1_1, %v5, %v5) {note = 1} : (i8, i64, i64) -> (i64) loc("op7")
  %v8:2 = "rf.b"(%v7) <{fold = "constant-1"}> : (i64) -> (i64, i8) loc("op8")
  %v9 = "rf.const"() : () -> (i64) loc("op9")
  %v10 = "builtin.unrealized_conversion_cast"(%b1_3, %v9, %v8#0) : (i8, i64, i64) -> (i8) loc("op10")
  %v11 = "rf.b"(%v10, %v10) <{fold = "unbuildable"}> : (i8, i8) -> (i64) loc("op11")
  "rf.ret"(%v11) : (i64) -> () loc("op12")
}) : () -> () loc("op0")
