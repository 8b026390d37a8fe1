rollfuzz.case version 1 attributes {keep_casts} {
  rollfuzz.converter {i8 = [index, index], style = "sparse"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert-signature" {types = [index, index], values = ["new 0"]}
    rollfuzz.do "modify-location" {on = "parent 6", index = 14}
    rollfuzz.do "convert-region" {types = [i64], values = ["operand 0", "scope 4", "scope 1"], index = 220}
    rollfuzz.do "modify-properties" {on = "inner 0", cancel}
    rollfuzz.do "erase" {on = "def 0"}
    rollfuzz.do "modify-operands" {on = "parent 2", values = ["scope 2"]}
    rollfuzz.do "replace-with-new" {types = [index], values = ["operand 0"]}
    rollfuzz.do "replace" {on = "other 0", values = ["operand 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3} {
    rollfuzz.do "modify-operands" {state = 2, values = ["operand 1", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: index, %b1_1: i64):
  %v1 = "rf.d"(%b1_1, %b1_0, %b1_1, %b1_0) : (i64, index, i64, index) -> (i64) loc("op1")
  %v2 = "rf.const"() : () -> (i64) loc("op2")
  %v3 = "rf.b"(%v1, %b1_0) : (i64, index) -> (i8) loc("op3")
  %v4 = "rf.a"(%b1_1, %b1_1) : (i64, i64) -> (index) loc("op4")
  %v5 = "rf.c"(%v4, %v3, %v4, %v4) <{state = 2}> {note = 3} : (index, i8, index, index) -> (index) loc("op5")
  %v6 = "rf.a"(%v5) <{state = 1}> : (index) -> (index) loc("op6")
  %v7 = "rf.c"(%v3, %v6) <{state = 3}> : (i8, index) -> (index) loc("op7")
  %v8 = "rf.a"() : () -> (i64) loc("op8")
  %v9 = "rf.e"(%b1_0) : (index) -> (index) loc("op9")
  %v10:2 = "rf.a"(%v9) : (index) -> (index, index) loc("op10")
  %v11 = "rf.a"(%v10#1, %v10#0) : (index, index) -> (i8) loc("op11")
  "rf.a"(%b1_1) <{state = 2}> {note = 3} : (i64) -> () loc("op12")
  %v13 = "rf.b"(%v11, %v9) <{state = 2}> {note = 2} : (i8, index) -> (i64) loc("op13")
  %v14 = "rf.a"(%v11) : (i8) -> (i64) loc("op14")
  "rf.ret"(%v14, %v7) : (i64, index) -> () loc("op15")
}) : () -> () loc("op0")
