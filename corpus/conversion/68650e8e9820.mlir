rollfuzz.case version 1 attributes {mode = "full", twin = "skipped"} {
  rollfuzz.converter {i1 = [i8]}
  rollfuzz.converter {i1 = [i32], i8 = [i32, i8], i32 = [i1]}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.c", benefit = 4, plain} {
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["new 2"]}
    rollfuzz.do "convert" {index = 7}
  }
  rollfuzz.pattern attributes {root = "rf.d", when = 0, benefit = 3, converter = 1} {
    rollfuzz.do "create" {at = "inner 1", op = "rf.d", types = [i8, i32], values = ["new 4", "new 1", "new 4", "operand 0"], index = 4}
    rollfuzz.do "replace" {on = "new 0", values = ["original 0"]}
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [i1]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i8, %b1_2: i8, %b1_3: i32):
  %v1 = "rf.b"(%b1_2, %b1_0, %b1_3, %b1_3, %b1_2) {note = 1} : (i8, i1, i32, i32, i8) -> (i1) loc("op1")
  %v2 = "rf.e"(%v1, %b1_2) : (i1, i8) -> (i8) loc("op2")
  %v3:6 = "rf.b"(%b1_3, %b1_2) : (i32, i8) -> (i32, i1, i32, i1, i1, i8) loc("op3")
  %v4:5 = "rf.d"(%b1_0, %v2, %v2) : (i1, i8, i8) -> (i1, i1, i8, i8, i8) loc("op4")
  %v5 = "rf.c"(%v2) : (i8) -> (i32) loc("op5")
  %v6:2 = "rf.e"(%v1, %v4#1) : (i1, i1) -> (i8, i8) loc("op6")
}) : () -> () loc("op0")
