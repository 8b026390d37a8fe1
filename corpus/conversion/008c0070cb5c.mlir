rollfuzz.case version 1 attributes {mode = "analysis", detached, twin = "no-rollback"} {
  rollfuzz.converter {i64 = [i8, i64], f32 = [i64, i64]}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "create" {op = "rf.e", types = [f32], index = 284}
    rollfuzz.do "erase-results" {index = 1}
    rollfuzz.do "create" {at = "other 10", op = "rf.e", types = [i64], values = ["scope 1"], index = 58}
    rollfuzz.do "erase-results" {on = "other 10", index = 4}
    rollfuzz.do "create" {at = "new 2", types = [f32], values = ["piece 1"], index = 256}
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0, asks} {
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [f32], values = ["new-value 0", "piece 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "modify-operands" {on = "other 5"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, plain} {
    rollfuzz.do "create" {at = "new 1", op = "rf.e", types = [i64, i64], values = ["scope 0"], index = 13}
    rollfuzz.do "create" {op = "rf.c", values = ["new-value 0", "scope 3", "new 3", "scope 1"]}
    rollfuzz.do "replace" {on = "new 6", values = ["original 1", "operand 1"]}
    rollfuzz.do "replace-multiple" {values = ["new 1", "new-value 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i64, %b1_2: i8, %b1_3: i64):
  "rf.a"(%b1_1, %b1_3, %b1_3, %b1_1, %b1_1) : (i64, i64, i64, i64, i64) -> () loc("op1")
  %v2:7 = "rf.a"(%b1_0) {note = 3} : (i64) -> (i64, i64, i64, i8, i64, i64, i8) loc("op2")
  %v3 = "rf.a"(%v2#0) <{state = 1}> : (i64) -> (i8) loc("op3")
  %v4 = "rf.a"(%b1_3) : (i64) -> (i8) loc("op4")
  %v5 = "rf.a"() <{state = 1}> : () -> (i8) loc("op5")
  "rf.e"(%v5, %b1_1, %v3, %v3) <{state = 1}> : (i8, i64, i8, i8) -> () loc("op6")
  %v7 = "rf.b"(%v5) <{state = 2}> : (i8) -> (i64) loc("op7")
  %v8 = "rf.a"() <{state = 2}> : () -> (i8) loc("op8")
  %v9:2 = "rf.a"() : () -> (i8, f32) loc("op9")
  %v10 = "rf.a"(%v9#0, %v4, %v9#0) <{state = 3}> : (i8, i8, i8) -> (i8) loc("op10")
  %v11 = "rf.b"(%v3) : (i8) -> (i8) loc("op11")
  %v12 = "rf.b"(%v11, %v3) <{state = 2}> : (i8, i8) -> (i8) loc("op12")
  "rf.ret"() : () -> () loc("op13")
}) : () -> () loc("op0")
