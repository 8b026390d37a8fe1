rollfuzz.case version 1 attributes {listener, twin = "heap"} {
  rollfuzz.converter {i64 = [index, index], keeps_odd}
  rollfuzz.converter {i8 = []}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.top", benefit = 3, converter = 1, recursive} {
    rollfuzz.do "convert" {op = "rf.e", state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 7} {
    rollfuzz.do "erase-results" {on = "new 0"}
    rollfuzz.do "modify-operands" {on = "parent 1", state = 3}
    rollfuzz.do "erase" {on = "def 4"}
    rollfuzz.do "inline-block" {on = "other 1", at = "other 2", values = ["new 1"], index = 1}
    rollfuzz.do "create" {at = "parent 1", op = "rf.c", types = [i8, i32], index = 2}
    rollfuzz.do "forward" {index = 581}
    rollfuzz.do "remap" {at = "new 0", values = ["argument 0"]}
  }
  rollfuzz.pattern attributes {converter = 1, rehearse = 6} {
    rollfuzz.do "merge-blocks" {on = "other 0", values = ["new 0"], index = 12}
    rollfuzz.do "legalize-op" {on = "def 0"}
    rollfuzz.do "modify-operands" {state = 1, values = ["scope 1"]}
    rollfuzz.do "merge-blocks" {on = "parent 3", values = ["piece 1"]}
    rollfuzz.do "legalize-region" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.top", plain} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1:7 = "rf.a"(%b1_0, %b1_0) : (i8, i8) -> (i8, index, index, i8, index, i8, i8) loc("op1")
  "rf.a"(%v1#2, %v1#0, %v1#0, %v1#3) : (index, i8, i8, i8) -> () loc("op2")
  %v3:2 = "rf.e"(%v1#0, %v1#0, %v1#0) : (i8, i8, i8) -> (index, index) loc("op3")
  "rf.d"(%v1#4, %v1#1, %v3#0) : (index, index, index) -> () loc("op4")
  "rf.br"()[^b2] : () -> () loc("op5")
^b2(%b2_0: index, %b2_1: index):
  %v6 = "rf.d"(%b2_1, %b2_1, %b2_0, %b1_0) {note = 1} : (index, index, index, i8) -> (i8) loc("op6")
  "rf.br"(%v6)[^b3] : (i8) -> () loc("op7")
^b3:
  "rf.ret"() : () -> () loc("op8")
}) : () -> () loc("op0")
