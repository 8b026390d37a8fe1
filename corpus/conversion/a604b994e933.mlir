rollfuzz.case version 1 attributes {folding = "after-patterns", listener, reconcile, twin = "heap"} {
  rollfuzz.converter {f32 = [i1]}
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1, asks, generates = "rf.a", rehearse = 1} {
    rollfuzz.do "clone-region" {on = "def 0", at = "other 13"}
    rollfuzz.do "erase" {on = "new 0"}
    rollfuzz.do "replace-with-new" {on = "parent 1", op = "rf.e", types = [f32]}
    rollfuzz.do "convert-results"
    rollfuzz.do "replace-with-new" {on = "parent 2", op = "builtin.unrealized_conversion_cast", types = [f32, i1], values = ["argument 2", "new-value 2", "operand 1"]}
    rollfuzz.do "convert" {op = "rf.c", index = 224}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, generates = "rf.c", also_generates = "rf.e", rehearse = 3} {
    rollfuzz.do "modify-properties" {state = 2}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "modify-successor" {on = "def 0", index = 1, cancel}
    rollfuzz.do "inline-block" {at = "new 4", values = ["piece 1"]}
    rollfuzz.do "create" {op = "rf.d", types = [f32, i1], values = ["piece 0", "scope 0"]}
    rollfuzz.do "flatten-region" {state = 3, index = 17}
    rollfuzz.do "replace" {on = "new 2", values = ["new 3"]}
    rollfuzz.do "inline-block" {on = "new 3", values = ["new 0", "operand 1", "piece 3", "operand 0"], index = 24}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [f32]}
    rollfuzz.do "replace-uses" {values = ["new 0", "operand 5"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, generates = "rf.d"} {
    rollfuzz.do "forward" {index = 4}
    rollfuzz.do "merge-blocks" {on = "user 0", values = ["new-value 1"], index = 2}
    rollfuzz.do "replace-chosen-uses" {on = "parent 0", values = ["operand 3", "operand 6", "scope 2"], index = 227}
    rollfuzz.do "convert" {op = "rf.e", index = 5}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert-region" {types = [i1], values = ["new 0"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i1):
  %v1 = "rf.c"(%b1_0) <{fold = "constant-1", state = 3}> ({
  ^b2(%b2_0: i1):
    "rf.ret"(%b1_0) : (i1) -> () loc("op2")
  }, {
  ^b3(%b3_0: i1):
    "rf.br"(%b1_0)[^b4, ^b5, ^b6] : (i1) -> () loc("op3")
  ^b4(%b4_0: i8):
    %v4:2 = "rf.d"() <{state = 1}> {note = 1} : () -> (i8, i1) loc("op4")
    %v5:2 = "rf.b"(%b1_0) : (i1) -> (i8, i1) loc("op5")
    %v6 = "rf.b"(%v4#0) ({
    }) : (i8) -> (i1) loc("op6")
    "rf.a"(%v5#1, %v4#1) <{fold = "constant-1"}> : (i1, i1) -> () loc("op7")
    "rf.br"()[^b4] : () -> () loc("op8")
  ^b5(%b5_0: i8, %b5_1: i1, %b5_2: i8, %b5_3: i8):
    %v9 = "rf.a"(%b1_0, %b5_0, %b5_0, %b5_0) : (i1, i8, i8, i8) -> (i1) loc("op9")
    "rf.ret"() : () -> () loc("op10")
  ^b6(%b6_0: i8):
    %v11 = "rf.b"(%b3_0, %b1_0) : (i1, i1) -> (i8) loc("op11")
    %v12 = "rf.a"(%b3_0, %v11, %b6_0, %v11, %b1_0) <{state = 2}> : (i1, i8, i8, i8, i1) -> (i1) loc("op12")
    "rf.ret"(%v12) : (i1) -> () loc("op13")
  }) {note = 2} : (i1) -> (i1) loc("op1")
  %v14:4 = "rf.a"(%b1_0, %b1_0) : (i1, i1) -> (i8, i1, i8, i1) loc("op14")
  %v15 = "rf.b"(%v14#2) <{state = 3}> : (i8) -> (i1) loc("op15")
  %v16 = "rf.a"(%v14#1) ({
  ^b7(%b7_0: i1):
    "rf.ret"() : () -> () loc("op17")
  }) : (i1) -> (i8) loc("op16")
  %v18 = "rf.a"(%v16, %v16) : (i8, i8) -> (i8) loc("op18")
  %v19 = "rf.b"(%v16, %v15) <{state = 3}> : (i8, i1) -> (i8) loc("op19")
  %v20 = "rf.a"(%b1_0, %b1_0) <{fold = "constant-0"}> : (i1, i1) -> (i8) loc("op20")
  %v21 = "rf.c"(%b1_0, %v20, %v20, %v14#0) : (i1, i8, i8, i8) -> (i1) loc("op21")
  %v22 = "rf.c"(%v21) ({
  ^b8(%b8_0: i1, %b8_1: i8):
    "rf.b"(%b8_0) <{state = 1}> : (i1) -> () loc("op23")
    %v24 = "rf.c"(%b8_0) : (i1) -> (i1) loc("op24")
    %v25 = "rf.a"(%v14#2, %b8_0) : (i8, i1) -> (i8) loc("op25")
  }, {
  ^b9(%b9_0: i8):
    %v26 = "rf.b"(%b9_0) : (i8) -> (i1) loc("op26")
    %v27 = "rf.b"(%v26) : (i1) -> (i8) loc("op27")
    %v28 = "rf.b"(%v21) : (i1) -> (i8) loc("op28")
    %v29 = "rf.e"(%v26, %v26) : (i1, i1) -> (i8) loc("op29")
    "rf.ret"() <{state = 1}> : () -> () loc("op30")
  }) : (i1) -> (i8) loc("op22")
  "rf.b"(%v14#3) <{fold = "constant-1", state = 3}> : (i1) -> () loc("op31")
  %v32:2 = "rf.a"() : () -> (i8, i1) loc("op32")
  "rf.br"()[^b10] : () -> () loc("op33")
^b10:
  %v34 = "rf.a"(%v22, %v14#3) <{fold = "in-place", state = 2}> : (i8, i1) -> (i8) loc("op34")
  %v35 = "rf.e"(%v32#0, %v32#1, %v20) : (i8, i1, i8) -> (i8) loc("op35")
  "rf.br"()[^b10] : () -> () loc("op36")
}) : () -> () loc("op0")
