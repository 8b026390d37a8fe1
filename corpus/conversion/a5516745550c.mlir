rollfuzz.case version 1 attributes {mode = "full", listener, keep_casts, reconcile, no_rollback, no_sets, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i1 = [i64, f32, f32]}
  rollfuzz.converter {i1 = [f32, i64], i32 = [i64]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types", veto_note}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, generates = "rf.c", also_generates = "rf.d"} {
    rollfuzz.do "modify-two" {at = "other 4"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "fail"
    rollfuzz.do "create" {op = "rf.c", types = [i8, i32, i8, i32, f32, i32], values = ["new 3"]}
    rollfuzz.do "modify-to-new-op" {op = "rf.b", types = [f32, i32]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, one_to_one, asks} {
    rollfuzz.do "create" {at = "def 1", op = "rf.c", types = [i64], values = ["new 0", "scope 0"], index = 19}
    rollfuzz.do "create" {op = "rf.e", state = 1, values = ["new 4"]}
    rollfuzz.do "create" {op = "rf.graph", types = [i64, f32], values = ["operand 1", "new 1"], index = 375}
    rollfuzz.do "convert" {op = "rf.e", state = 2, index = 513}
  }
  rollfuzz.pattern attributes {root = "rf.b", generates = "rf.d"} {
    rollfuzz.do "fail"
    rollfuzz.do "modify-operands" {values = ["new 0", "new 1", "operand 4", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert-region" {on = "other 7", types = [i1], values = ["operand 0"], index = 8}
    rollfuzz.do "move-block" {index = 2}
    rollfuzz.do "move-before" {at = "new 1"}
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 3, types = [f32, f32], values = ["new 0", "operand 0", "operand 3", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", generates = "rf.d"} {
    rollfuzz.do "fail"
    rollfuzz.do "modify-operands" {values = ["new 0", "new 1", "operand 4", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32):
  %v1 = "rf.d"(%b1_1, %b1_1, %b1_0) {note = 2} : (f32, f32, f32) -> (i1) loc("op1")
  %v2 = "rf.b"(%b1_1, %b1_0, %v1) : (f32, f32, i1) -> (i1) loc("op2")
  %v3 = "rf.b"(%v2) : (i1) -> (i1) loc("op3")
  "rf.e"(%v2) <{state = 2}> : (i1) -> () loc("op4")
  "rf.d"(%b1_0) {note = 3} : (f32) -> () loc("op5")
  %v6 = "rf.b"(%b1_0, %b1_0, %v3) : (f32, f32, i1) -> (i1) loc("op6")
  %v7 = "rf.b"(%v1) {note = 1} : (i1) -> (i64) loc("op7")
  "rf.a"(%v2) : (i1) -> () loc("op8")
  %v9 = "rf.c"(%v6) {note = 1} : (i1) -> (i64) loc("op9")
  %v10:8 = "rf.b"(%v6) : (i1) -> (i1, f32, i1, i1, i64, f32, f32, i1) loc("op10")
  %v11 = "rf.b"(%v10#2, %v10#1, %v10#0, %v10#0) <{state = 1}> : (i1, f32, i1, i1) -> (i64) loc("op11")
  %v12 = "rf.b"(%v10#4) <{state = 3}> {note = 1} : (i64) -> (i1) loc("op12")
  %v13:2 = "builtin.unrealized_conversion_cast"(%v11) : (i64) -> (f32, i1) loc("op13")
  "rf.a"(%v13#0) {note = 2} : (f32) -> () loc("op14")
  %v15 = "rf.e"(%v13#1, %v13#0, %v13#0, %v13#0) : (i1, f32, f32, f32) -> (i1) loc("op15")
  "rf.b"(%v12) : (i1) -> () loc("op16")
  %v17 = "rf.a"(%v15, %v15, %b1_1, %v12) : (i1, i1, f32, i1) -> (i1) loc("op17")
  %v18 = "builtin.unrealized_conversion_cast"(%v17) : (i1) -> (i64) loc("op18")
  %v19:4 = "builtin.unrealized_conversion_cast"(%v18) : (i64) -> (f32, i64, i64, i64) loc("op19")
  "rf.c"(%v17, %v19#2) {note = 1} : (i1, i64) -> () loc("op20")
  %v21:2 = "builtin.unrealized_conversion_cast"(%v18, %v19#0) : (i64, f32) -> (f32, i1) loc("op21")
  %v22 = "rf.e"(%v10#1) : (f32) -> (i64) loc("op22")
  %v23:2 = "rf.b"(%v10#0, %v18) <{state = 2}> : (i1, i64) -> (i64, i64) loc("op23")
  %v24:2 = "rf.a"(%v23#1) : (i64) -> (i64, f32) loc("op24")
  %v25:4 = "rf.c"(%v19#1, %v23#0) <{state = 2}> : (i64, i64) -> (f32, f32, i64, i1) loc("op25")
  "rf.e"(%v25#1) : (f32) -> () loc("op26")
  %v27:7 = "builtin.unrealized_conversion_cast"(%v25#0) : (f32) -> (i64, i64, f32, i64, f32, i64, i1) loc("op27")
  "rf.a"(%v27#1, %v27#6) <{state = 2}> : (i64, i1) -> () loc("op28")
  "rf.a"() : () -> () loc("op29")
  "rf.ret"(%v21#0) : (f32) -> () loc("op30")
}) : () -> () loc("op0")
