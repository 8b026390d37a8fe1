rollfuzz.case version 1 attributes {folding = "after-patterns", twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i32], i32 = [index, index]}
  rollfuzz.converter
  rollfuzz.converter {i64 = [index, index, i64], source = "fails", keeps_odd}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", types = [i32, i8], values = ["original 0", "new 1"]}
    rollfuzz.do "flatten-region" {on = "user 0", index = 531}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [index, i8], values = ["operand 2", "original 0", "new 3", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 0} {
    rollfuzz.do "create" {at = "new 2", op = "rf.e", types = [i8, i32], values = ["piece 1", "argument 0"]}
    rollfuzz.do "inline-region" {on = "def 0", at = "parent 0", index = 4}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [index]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i8, %b1_2: i8):
  %v1 = "rf.d"(%b1_1) : (i8) -> (i32) loc("op1")
  %v2 = "rf.b"(%v1) : (i32) -> (index) loc("op2")
  %v3 = "rf.d"(%v2, %v2, %v1) : (index, index, i32) -> (index) loc("op3")
  %v4 = "rf.e"(%b1_1) <{state = 2}> : (i8) -> (i32) loc("op4")
  %v5 = "rf.c"(%b1_0, %v2, %v4, %v4) : (i32, index, i32, i32) -> (index) loc("op5")
  %v6:2 = "rf.b"(%v3) : (index) -> (index, i8) loc("op6")
  %v7 = "rf.d"(%b1_1, %v3) : (i8, index) -> (index) loc("op7")
  %v8:8 = "rf.a"(%b1_2, %v2, %b1_1, %b1_2) : (i8, index, i8, i8) -> (i8, index, index, i32, i8, index, i8, index) loc("op8")
  %v9:2 = "rf.b"(%v1, %v8#4) {note = 1} : (i32, i8) -> (index, i32) loc("op9")
  %v10:3 = "rf.b"(%v9#0, %v8#3) : (index, i32) -> (index, i32, index) loc("op10")
  %v11 = "rf.b"(%v8#1) : (index) -> (i32) loc("op11")
  "rf.d"(%v10#0, %v11, %v11) : (index, i32, i32) -> () loc("op12")
  %v13:2 = "rf.c"(%v10#0) : (index) -> (index, i8) loc("op13")
  %v14 = "rf.a"(%v13#0, %v8#7, %v13#1) : (index, index, i8) -> (i8) loc("op14")
}) : () -> () loc("op0")
