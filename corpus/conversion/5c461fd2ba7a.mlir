rollfuzz.case version 1 attributes {mode = "full", listener, twin = "no-rollback"} {
  rollfuzz.converter {i1 = [i1, i1]}
  rollfuzz.converter {i8 = [i1]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.pattern attributes {converter = 1, rehearse = 1} {
    rollfuzz.do "convert-signature" {values = ["new 2", "operand 2"], index = 2}
    rollfuzz.do "replace-multiple" {values = ["new 0", "new 1", "new 0", "operand 6"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", when = 1} {
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i1):
  "rf.e"(%b1_1, %b1_1) <{state = 3}> : (i1, i1) -> () loc("op1")
  %v2:6 = "rf.c"() <{state = 1}> : () -> (i8, i1, i1, i8, i1, i1) loc("op2")
  %v3 = "rf.b"(%v2#0, %v2#0) <{state = 1}> : (i8, i8) -> (i8) loc("op3")
  %v4 = "rf.e"(%v2#5) : (i1) -> (i8) loc("op4")
  %v5 = "rf.e"(%v2#1, %v4, %v2#2) {note = 1} : (i1, i8, i1) -> (i1) loc("op5")
  %v6 = "rf.c"(%b1_1, %v5) <{fold = "unbuildable"}> : (i1, i1) -> (i8) loc("op6")
  %v7 = "rf.e"(%v3, %v5, %v4, %v3) : (i8, i1, i8, i8) -> (i8) loc("op7")
  %v8:2 = "rf.c"(%v7, %v6, %v6, %v3) : (i8, i8, i8, i8) -> (i8, i1) loc("op8")
  %v9 = "builtin.unrealized_conversion_cast"(%v8#0) : (i8) -> (i8) loc("op9")
  %v10:2 = "builtin.unrealized_conversion_cast"(%v7) : (i8) -> (i8, i1) loc("op10")
  "rf.a"(%v7) <{fold = "operands"}> : (i8) -> () loc("op11")
  %v12 = "builtin.unrealized_conversion_cast"(%v9) : (i8) -> (i1) loc("op12")
  %v13:3 = "builtin.unrealized_conversion_cast"(%b1_0, %v12) : (i8, i1) -> (i8, i8, i1) loc("op13")
  %v14 = "rf.e"(%v13#0, %v13#0) {note = 2} : (i8, i8) -> (i8) loc("op14")
  "rf.ret"() : () -> () loc("op15")
}) : () -> () loc("op0")
