rollfuzz.case version 1 attributes {mode = "analysis"} {
  rollfuzz.converter
  rollfuzz.converter {i32 = [i8, i64], i64 = [], source = "missing"}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "illegal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.c", converter = 0, rehearse = 4} {
    rollfuzz.do "merge-blocks" {values = ["argument 0", "scope 0", "operand 0"]}
    rollfuzz.do "inline-region" {on = "user 0", index = 4}
    rollfuzz.do "merge-blocks" {values = ["operand 0"], index = 2}
    rollfuzz.do "convert" {op = "rf.d", index = 26}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "legalize-op" {on = "def 0"}
  }
  rollfuzz.pattern attributes {root = "rf.e", benefit = 2, converter = 2} {
    rollfuzz.do "fail"
    rollfuzz.do "merge-blocks" {on = "other 0", values = ["new 0"], index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, plain} {
    rollfuzz.do "convert-region" {types = [i32, i32], values = ["scope 0", "scope 3"], index = 481}
    rollfuzz.do "replace-with-new" {op = "rf.b", values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 3, benefit = 2, converter = 0} {
    rollfuzz.do "replace-with-new" {on = "inner 0", op = "rf.d", types = [i64], values = ["operand 1"]}
    rollfuzz.do "convert-region" {types = [i32], values = ["operand 1", "operand 0", "operand 4"], index = 4}
    rollfuzz.do "create" {at = "other 0", op = "rf.e", state = 1, types = [i64, i32], values = ["operand 3"]}
    rollfuzz.do "erase-results" {index = 2}
    rollfuzz.do "remap" {at = "new 1"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i64):
  "rf.a"(%b1_1) : (i64) -> () loc("op1")
  %v2 = "rf.a"(%b1_0, %b1_0) <{state = 2}> : (i64, i64) -> (i32) loc("op2")
  %v3:2 = "rf.e"(%v2, %v2, %v2) : (i32, i32, i32) -> (i64, i64) loc("op3")
  %v4 = "rf.a"(%b1_1, %b1_0, %b1_1, %b1_1) : (i64, i64, i64, i64) -> (i64) loc("op4")
  "rf.a"() {note = 3} : () -> () loc("op5")
  %v6 = "rf.a"(%v4) : (i64) -> (i32) loc("op6")
  %v7 = "rf.d"() : () -> (i32) loc("op7")
  %v8 = "rf.c"() : () -> (i32) loc("op8")
  "rf.a"(%v4, %v7, %b1_1) <{state = 1}> : (i64, i32, i64) -> () loc("op9")
  %v10 = "rf.c"(%v8, %v8) : (i32, i32) -> (i32) loc("op10")
  %v11 = "rf.a"(%v3#0) <{state = 3}> : (i64) -> (i64) loc("op11")
}) : () -> () loc("op0")
