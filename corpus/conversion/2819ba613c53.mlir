rollfuzz.case version 1 attributes {keep_casts, label_casts, reconcile, no_rollback, no_sets, twin = "heap"} {
  rollfuzz.converter {i32 = [f32], f32 = [f32, f32, index], target = "missing"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-state", veto_note}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "illegal", recursive = "without-note"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 1} {
    rollfuzz.do "convert" {op = "rf.d", index = 166}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "split-block"
    rollfuzz.do "move-after" {on = "other 9"}
    rollfuzz.do "replace-with-new" {op = "rf.graph", state = 2, types = [f32], values = ["new-value 0", "operand 0", "original 0", "argument 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, converter = 0, recursive} {
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 3, plain} {
    rollfuzz.do "inline-block" {on = "def 0", at = "new 1", values = ["new 1"]}
    rollfuzz.do "modify-to-new-block" {index = 15}
    rollfuzz.do "legalize-region" {index = 133}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [f32], values = ["operand 5"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0, one_to_one} {
    rollfuzz.do "forward"
    rollfuzz.do "merge-blocks" {values = ["argument 0", "new 0"]}
    rollfuzz.do "inline-region" {at = "parent 1", index = 2}
    rollfuzz.do "modify-operands" {values = ["original 0", "argument 4"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "replace-chosen-uses" {values = ["scope 0", "new 3"], index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: index, %b1_1: f32):
  "rf.b"(%b1_0, %b1_0, %b1_1, %b1_1) : (index, index, f32, f32) -> () loc("op1")
  %v2:2 = "rf.b"(%b1_1) : (f32) -> (f32, index) loc("op2")
  %v3 = "rf.a"(%b1_1, %v2#1) : (f32, index) -> (f32) loc("op3")
  %v4 = "rf.a"(%b1_0) {note = 3} : (index) -> (f32) loc("op4")
  %v5 = "rf.b"() {note = 2} : () -> (index) loc("op5")
  %v6 = "rf.a"(%v5, %b1_0, %v5) : (index, index, index) -> (f32) loc("op6")
  %v7 = "rf.c"() : () -> (f32) loc("op7")
  %v8:8 = "rf.a"(%v6, %v7) <{state = 3}> : (f32, f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) loc("op8")
  %v9 = "rf.b"(%v8#1, %v8#0, %v8#0, %v7) : (f32, f32, f32, f32) -> (index) loc("op9")
  %v10:2 = "rf.a"(%v9) : (index) -> (f32, f32) loc("op10")
  %v11 = "rf.const"() : () -> (f32) loc("op11")
  %v12 = "rf.a"(%v11) <{state = 2}> : (f32) -> (f32) loc("op12")
  %v13 = "rf.a"(%v12) <{state = 3}> : (f32) -> (f32) loc("op13")
  %v14 = "rf.const"() : () -> (f32) loc("op14")
  %v15 = "rf.a"(%v14) {note = 3} : (f32) -> (f32) loc("op15")
  "rf.a"(%v6) : (f32) -> () loc("op16")
  %v17:2 = "rf.a"(%v15, %v15) : (f32, f32) -> (f32, f32) loc("op17")
  "rf.e"(%v17#0, %v14, %v14) : (f32, f32, f32) -> () loc("op18")
  %v19 = "rf.const"() : () -> (index) loc("op19")
  %v20 = "rf.b"(%v17#1, %v8#5, %v19, %v17#0) <{state = 2}> : (f32, f32, index, f32) -> (f32) loc("op20")
  "rf.br"()[^b3] : () -> () loc("op21")
^b2(%b2_0: index, %b2_1: f32, %b2_2: f32):
  %v22 = "rf.c"(%b2_0, %v34) : (index, index) -> (f32) loc("op22")
  %v23 = "rf.d"() <{state = 3}> {note = 3} : () -> (f32) loc("op23")
  %v24:3 = "rf.b"(%b2_0) : (index) -> (f32, f32, index) loc("op24")
  %v25 = "rf.c"(%v24#0, %v24#0, %v8#2, %v5) : (f32, f32, f32, index) -> (f32) loc("op25")
  "rf.ret"(%v24#1) : (f32) -> () loc("op26")
^b3(%b3_0: f32, %b3_1: f32, %b3_2: f32):
  %v27 = "rf.a"(%b3_0, %b1_1, %b3_0) {note = 1} : (f32, f32, f32) -> (index) loc("op27")
  %v28 = "rf.a"(%v27, %b3_0, %v10#1, %v27, %v27, %v27, %v8#0, %v27) : (index, f32, f32, index, index, index, f32, index) -> (f32) loc("op28")
  %v29 = "rf.b"(%v8#1) <{state = 3}> : (f32) -> (f32) loc("op29")
  %v30 = "rf.b"(%v28) {note = 3} : (f32) -> (f32) loc("op30")
  %v31 = "rf.d"(%v30, %v30) : (f32, f32) -> (index) loc("op31")
  %v32 = "rf.a"(%v10#1, %v30, %v31) <{state = 2}> : (f32, f32, index) -> (f32) loc("op32")
  %v33 = "rf.b"(%v29, %v32) : (f32, f32) -> (f32) loc("op33")
  %v34 = "rf.b"(%v31) <{state = 3}> {note = 2} : (index) -> (index) loc("op34")
  "rf.br"()[^b3, ^b2, ^b4] : () -> () loc("op35")
^b4(%b4_0: f32):
  %v36 = "rf.e"(%b4_0) : (f32) -> (f32) loc("op36")
  "rf.ret"() <{state = 2}> : () -> () loc("op37")
}) : () -> () loc("op0")
