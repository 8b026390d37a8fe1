rollfuzz.case version 1 attributes {mode = "analysis", listener, no_sets, roots = 33033, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i32 = [], i64 = [i64, i32], f32 = [i32], style = "sparse"}
  rollfuzz.converter {i32 = [index], f32 = [index]}
  rollfuzz.fallback {others = "by-types"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal", recursive = "without-note"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3} {
    rollfuzz.do "move-before" {at = "user 4"}
    rollfuzz.do "convert" {op = "rf.e", index = 4}
    rollfuzz.do "inline-block" {on = "user 0", at = "other 6", values = ["original 0"], index = 24}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "replace" {on = "def 0", values = ["scope 0", "original 0", "new 0"]}
    rollfuzz.do "convert-region" {on = "def 2", types = [i32, f32, i32, index, i32], values = ["scope 1"], index = 3}
    rollfuzz.do "merge-blocks" {on = "new 3", values = ["new 4", "new-value 0", "new-value 1", "scope 0"]}
    rollfuzz.do "create-block" {on = "other 10", types = [i32, i32]}
    rollfuzz.do "modify-successor" {on = "parent 0", index = 4}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [index], values = ["operand 0"]}
    rollfuzz.do "modify-operands" {values = ["scope 6"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3} {
    rollfuzz.do "convert-function" {index = 5}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, one_to_one} {
    rollfuzz.do "move-block" {at = "other 9"}
    rollfuzz.do "modify-operands" {values = ["new-value 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, plain, recursive} {
    rollfuzz.do "create" {at = "def 0", op = "rf.b", types = [index], values = ["scope 0"], index = 9}
    rollfuzz.do "replace" {on = "new 1", values = ["operand 2", "new-value 0", "argument 2"]}
    rollfuzz.do "modify-to-new-block" {on = "def 0", index = 17}
    rollfuzz.do "create-or-fold" {at = "other 7", op = "rf.d", state = 2, types = [i32], values = ["new-value 0"]}
    rollfuzz.do "modify-to-new-block" {on = "def 0", index = 17}
    rollfuzz.do "fail"
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "create" {op = "rf.e", types = [index, i64], values = ["argument 1"], index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 3, converter = 0} {
    rollfuzz.do "fail"
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i64):
  "rf.a"(%b1_0) <{state = 3}> {note = 3} : (i64) -> () loc("op1")
  %v2 = "rf.d"(%b1_0, %b1_0) : (i64, i64) -> (index) loc("op2")
  "rf.d"(%v2) : (index) -> () loc("op3")
  %v4:2 = "rf.e"(%v2, %b1_0) : (index, i64) -> (i64, f32) loc("op4")
  "rf.d"(%v4#0, %b1_0, %v2) : (i64, i64, index) -> () loc("op5")
  %v6 = "rf.c"(%b1_0, %v4#0, %v4#1) : (i64, i64, f32) -> (index) loc("op6")
  %v7 = "rf.e"() <{state = 3}> : () -> (index) loc("op7")
  %v8:4 = "rf.b"(%b1_0) : (i64) -> (f32, i32, i64, i32) loc("op8")
  %v9:2 = "rf.e"(%v8#1, %v8#2, %v8#0, %v8#2, %v8#1) {note = 1} : (i32, i64, f32, i64, i32) -> (i64, f32) loc("op9")
  %v10 = "rf.b"(%v9#1) : (f32) -> (i64) loc("op10")
  "rf.d"(%v10, %v10, %v10, %v10, %v2) : (i64, i64, i64, i64, index) -> () loc("op11")
  %v12:6 = "rf.b"(%v9#1, %v10) : (f32, i64) -> (index, index, f32, i64, f32, i64) loc("op12")
  %v13 = "rf.b"(%v12#3) : (i64) -> (index) loc("op13")
  %v14:2 = "rf.a"(%v13, %v13, %b1_0) <{state = 2}> : (index, index, i64) -> (index, index) loc("op14")
  "rf.a"(%v13, %v10) <{state = 2}> : (index, i64) -> () loc("op15")
  %v16 = "rf.b"(%v4#1, %v14#0, %v9#0, %v14#0, %b1_0) : (f32, index, i64, index, i64) -> (f32) loc("op16")
  %v17 = "rf.c"(%v16, %v12#5) : (f32, i64) -> (i64) loc("op17")
  "rf.b"(%v17, %v17, %v16) : (i64, i64, f32) -> () loc("op18")
  %v19 = "rf.b"() : () -> (i64) loc("op19")
  "rf.b"(%v19) <{state = 2}> {note = 2} : (i64) -> () loc("op20")
  %v21 = "rf.const"() : () -> (i32) loc("op21")
  %v22 = "rf.a"(%v21) : (i32) -> (i32) loc("op22")
  %v23 = "rf.d"(%v21, %v12#0, %v9#1, %v22, %v14#0) {note = 1} : (i32, index, f32, i32, index) -> (index) loc("op23")
  %v24 = "rf.c"(%v23, %v22, %v22, %v16, %v21) : (index, i32, i32, f32, i32) -> (i64) loc("op24")
  %v25:6 = "rf.d"(%v24, %v21, %b1_0) : (i64, i32, i64) -> (i64, index, i64, i32, i64, index) loc("op25")
  "rf.b"(%v25#0, %v25#0, %v25#1, %v25#1, %v25#1, %v25#4) : (i64, i64, index, index, index, i64) -> () loc("op26")
  %v27 = "rf.b"(%v24) : (i64) -> (i64) loc("op27")
  %v28 = "rf.b"(%v24, %v25#1) : (i64, index) -> (f32) loc("op28")
  %v29 = "rf.d"(%v25#0, %v27, %v23, %v28) : (i64, i64, index, f32) -> (i64) loc("op29")
  %v30 = "rf.a"(%v25#0, %v29, %v29) : (i64, i64, i64) -> (f32) loc("op30")
  %v31 = "rf.a"(%v30) {note = 1} : (f32) -> (index) loc("op31")
  "rf.ret"() : () -> () loc("op32")
}) : () -> () loc("op0")
