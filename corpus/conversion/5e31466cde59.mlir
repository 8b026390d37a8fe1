rollfuzz.case version 1 attributes {mode = "analysis", misuse, roots = 8161} {
  rollfuzz.converter {i32 = [i64, i64], i64 = [i32], style = "by-value", keeps_odd}
  rollfuzz.converter {i64 = [i32]}
  rollfuzz.converter {i32 = [i64, i32]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state", veto_note}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state", veto_note}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1, asks} {
    rollfuzz.do "replace-multiple" {values = ["new 3", "new-value 1", "new 0", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "modify-op-in-erased" {on = "new 0"}
    rollfuzz.do "modify-properties" {state = 3}
    rollfuzz.do "modify-properties" {on = "other 3"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, converter = 2} {
    rollfuzz.do "replace-with-new" {on = "def 0", op = "rf.e", state = 3, types = [i32, i64]}
    rollfuzz.do "clone" {on = "def 1"}
    rollfuzz.do "modify-operands" {on = "user 1", values = ["new 0", "operand 1"], cancel}
    rollfuzz.do "replace" {values = ["operand 2", "new 0"]}
    rollfuzz.do "replace-multiple" {values = ["new 1", "operand 0", "new 1"]}
    rollfuzz.do "modify-op-in-erased"
    rollfuzz.do "convert-function" {index = 7}
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 2} {
    rollfuzz.do "create-or-fold" {types = [i32, i32], values = ["operand 0", "operand 2", "new 0"]}
    rollfuzz.do "convert" {op = "rf.const", state = 3, index = 602}
    rollfuzz.do "move-op-out-of-erased"
  }
  rollfuzz.pattern attributes {root = "rf.ret", when = 0, converter = 2} {
    rollfuzz.do "modify-operands" {on = "new 0", values = ["new 1", "new 0", "operand 2"]}
    rollfuzz.do "move-region-out-of-erased"
    rollfuzz.do "inline-block-out-of-erased"
    rollfuzz.do "convert-signature" {types = [i64, i32], values = ["new 5"], index = 1}
    rollfuzz.do "replace" {on = "other 11", values = ["new 0"]}
    rollfuzz.do "convert-block-in-erased"
    rollfuzz.do "replace" {values = ["new 1"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.d"(%b1_0) : (i64) -> (i32) loc("op1")
  %v2 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0) : (i64, i64, i64, i64) -> (i32) loc("op2")
  %v3 = "rf.a"(%v1, %v2, %v2, %b1_0) {note = 1} : (i32, i32, i32, i64) -> (i32) loc("op3")
  %v4:8 = "rf.b"(%v2, %v3) : (i32, i32) -> (i32, i32, i32, i32, i32, i64, i32, i32) loc("op4")
  "rf.b"(%v1, %v1) {note = 1} : (i32, i32) -> () loc("op5")
  %v6:2 = "rf.a"(%v3, %v1, %v4#3) : (i32, i32, i32) -> (i64, i32) loc("op6")
  %v7:2 = "rf.c"(%v6#0, %v6#0, %v4#0, %v4#2, %v6#0, %v6#0, %v6#0, %v6#0, %v4#0) {note = 3} : (i64, i64, i32, i32, i64, i64, i64, i64, i32) -> (i32, i32) loc("op7")
  %v8:7 = "rf.b"(%v6#0, %v6#0) : (i64, i64) -> (i64, i32, i32, i32, i32, i32, i32) loc("op8")
  %v9 = "rf.a"(%v8#2) {note = 3} : (i32) -> (i32) loc("op9")
  "rf.a"(%v6#1, %v9, %v6#1, %v6#0, %v9, %v9, %v9) : (i32, i32, i32, i64, i32, i32, i32) -> () loc("op10")
  %v11 = "rf.b"(%v9) : (i32) -> (i32) loc("op11")
  %v12 = "rf.b"(%v11) : (i32) -> (i32) loc("op12")
  %v13 = "rf.a"(%v8#1, %v12) : (i32, i32) -> (i32) loc("op13")
  "rf.ret"() <{state = 1}> : () -> () loc("op14")
}) : () -> () loc("op0")
