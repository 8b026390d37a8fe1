rollfuzz.case version 1 attributes {no_rollback, twin = "reuse", reuse = "by-size", pass_over = 7568} {
  rollfuzz.converter {i1 = [], index = [i8]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.graph", types = [i1], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "clone"
    rollfuzz.do "create-with-builder-block" {op = "rf.e", types = [i1], values = ["new 0", "new 0", "new 6"]}
    rollfuzz.do "replace" {on = "new 0", values = ["new 0", "new 0", "new 1"]}
    rollfuzz.do "modify-operands" {state = 3, values = ["original 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i8):
  %v1:5 = "rf.a"(%b1_1) : (i8) -> (index, i1, i1, index, i1) loc("op1")
  %v2 = "rf.a"(%v1#1) : (i1) -> (i1) loc("op2")
  %v3 = "rf.a"(%v2, %v1#0, %v1#2) <{state = 3}> : (i1, index, i1) -> (index) loc("op3")
  %v4 = "rf.a"() <{state = 3}> : () -> (i1) loc("op4")
  %v5 = "rf.b"(%b1_1) : (i8) -> (i8) loc("op5")
  %v6 = "rf.a"(%v3) <{state = 2}> : (index) -> (i8) loc("op6")
  %v7 = "rf.c"(%v3, %v2, %v2, %v1#4) : (index, i1, i1, i1) -> (i8) loc("op7")
  %v8 = "rf.d"() {note = 3} : () -> (i1) loc("op8")
  %v9 = "rf.d"(%b1_1, %v8, %v3) : (i8, i1, index) -> (index) loc("op9")
  %v10:2 = "rf.d"(%v1#3) {note = 1} : (index) -> (index, i8) loc("op10")
  %v11 = "rf.b"(%v10#1, %v7, %v1#2, %v9, %v10#1) : (i8, i8, i1, index, i8) -> (i1) loc("op11")
  %v12 = "rf.c"(%v10#1, %v10#1, %v10#0, %v11, %v10#0) : (i8, i8, index, i1, index) -> (i1) loc("op12")
  "rf.ret"() : () -> () loc("op13")
}) : () -> () loc("op0")
