rollfuzz.case version 1 attributes {mode = "full", keep_casts, reconcile, no_rollback, twin = "reuse", reuse = "aimed", pass_over = 20720} {
  rollfuzz.converter {i64 = [i64, i8]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "replace" {on = "other 11", values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "create" {op = "rf.d", fold = "constant-1", types = [i8], index = 381}
    rollfuzz.do "replace-with-new" {types = [i8], values = ["operand 0", "operand 1", "new 5", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "modify-to-new-op" {on = "new 3", op = "rf.c", state = 1, types = [i64, i8], cancel}
    rollfuzz.do "create" {at = "new 2", op = "rf.d", values = ["operand 0", "new 1"], index = 7}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 0, plain, generates = "rf.d", rehearse = 3} {
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.b", fold = "constant-1", types = [i64, i8], values = ["original 0", "new 2", "operand 2"]}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.c", state = 2, index = 16}
    rollfuzz.do "replace-with-new" {op = "builtin.unrealized_conversion_cast", types = [i8], values = ["new 1", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, recursive} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "modify-attribute" {on = "other 15", state = 1, index = 294, cancel}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.c"(%b1_0, %b1_0) {note = 3} : (i64, i64) -> (i8) loc("op1")
  %v2 = "rf.b"(%b1_0) : (i64) -> (i64) loc("op2")
  "rf.b"(%b1_0) : (i64) -> () loc("op3")
  %v4 = "rf.b"(%b1_0, %b1_0) <{state = 2}> : (i64, i64) -> (i8) loc("op4")
  %v5 = "builtin.unrealized_conversion_cast"(%v2, %b1_0) : (i64, i64) -> (i64) loc("op5")
  "rf.b"(%v5) <{state = 1}> : (i64) -> () loc("op6")
  "rf.c"(%v5, %v2) {note = 1} : (i64, i64) -> () loc("op7")
  %v8 = "rf.a"(%v5, %b1_0, %v5) {note = 1} : (i64, i64, i64) -> (i64) loc("op8")
  %v9 = "builtin.unrealized_conversion_cast"(%v4, %v8) : (i8, i64) -> (i8) loc("op9")
  %v10 = "rf.b"(%v9, %v8, %v8) : (i8, i64, i64) -> (i64) loc("op10")
  %v11 = "rf.b"(%v8, %v9) <{state = 3}> : (i64, i8) -> (i64) loc("op11")
  %v12 = "rf.c"(%v5, %v11, %v9, %v10) : (i64, i64, i8, i64) -> (i8) loc("op12")
  %v13 = "rf.a"(%v1, %v12) <{state = 3}> ({
  ^b2(%b2_0: index):
    "rf.br"()[^b3] : () -> () loc("op14")
  ^b3(%b3_0: index, %b3_1: index):
    "rf.br"()[^b4] : () -> () loc("op15")
  ^b4(%b4_0: index):
    "rf.ret"() : () -> () loc("op16")
  }) : (i8, i8) -> (i64) loc("op13")
  "rf.ret"() : () -> () loc("op17")
}) : () -> () loc("op0")
