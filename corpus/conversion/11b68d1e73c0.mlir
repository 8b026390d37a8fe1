rollfuzz.case version 1 attributes {detached, label_casts, no_rollback, twin = "reuse", reuse = "by-size", pass_over = 32768} {
  rollfuzz.converter {i8 = [], i64 = [i1], f32 = [i64], index = [f32]}
  rollfuzz.converter {i64 = [i64, index, f32], f32 = [i64, i64], index = [i64], style = "by-value"}
  rollfuzz.legality "rf.a" {is = "by-types", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state", veto_note}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1} {
    rollfuzz.do "modify-successor" {index = 3, cancel}
    rollfuzz.do "create" {op = "rf.d", types = [i64, f32], values = ["new 2"], index = 39}
    rollfuzz.do "create" {op = "rf.graph", state = 2, values = ["operand 5", "new 6"], index = 4}
    rollfuzz.do "legalize-op"
    rollfuzz.do "legalize-op"
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i64, f32], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.graph", benefit = 4, converter = 1} {
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "convert-results"
    rollfuzz.do "modify-operands" {values = ["operand 5", "new 6"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "inline-block" {values = ["scope 0", "new 0", "new 0"], index = 543}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "legalize-region" {index = 23}
    rollfuzz.do "replace-with-new" {on = "parent 0", op = "rf.e", types = [f32, i64], values = ["operand 1"]}
    rollfuzz.do "create" {at = "inner 5", op = "rf.e", state = 1, types = [index, f32], index = 140}
    rollfuzz.do "move-after"
    rollfuzz.do "forward"
    rollfuzz.do "move-after"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 3} {
    rollfuzz.do "legalize-region" {index = 2}
    rollfuzz.do "replace-with-new" {on = "parent 0", types = [i64, i64]}
    rollfuzz.do "inline-block" {on = "new 0", values = ["new 0", "new 0"], index = 2}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [f32]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.graph", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1 = "rf.a"(%b1_0) <{state = 1}> : (f32) -> (i64) loc("op1")
  %v2 = "rf.b"(%b1_0, %b1_0) : (f32, f32) -> (i64) loc("op2")
  %v3:2 = "rf.b"(%v2, %v2, %v2) : (i64, i64, i64) -> (i64, i64) loc("op3")
  "rf.a"(%v3#1) <{state = 2}> : (i64) -> () loc("op4")
  %v5 = "rf.a"(%v3#1, %v3#0) {note = 3} : (i64, i64) -> (i64) loc("op5")
  %v6 = "rf.c"(%v5) : (i64) -> (i64) loc("op6")
  %v7 = "rf.a"(%v6) <{state = 2}> ({
  ^b2(%b2_0: i64, %b2_1: i64):
    %v8 = "rf.a"(%b2_0) : (i64) -> (f32) loc("op8")
    %v9 = "rf.e"(%v5, %v8) ({
    ^b3(%b3_0: index, %b3_1: i64, %b3_2: index):
    }) : (i64, f32) -> (index) loc("op9")
    %v10 = "rf.b"(%b2_0) : (i64) -> (f32) loc("op10")
    "rf.br"()[^b4] : () -> () loc("op11")
  ^b4:
    "rf.ret"() : () -> () loc("op12")
  }) : (i64) -> (index) loc("op7")
  %v13:7 = "rf.a"() : () -> (i64, i64, index, i64, i64, index, index) loc("op13")
  %v14 = "rf.graph"(%v13#0) ({
  ^b5(%b5_0: i64, %b5_1: i64):
    %v15 = "rf.b"(%b5_1) <{state = 2}> : (i64) -> (index) loc("op15")
    %v16 = "rf.e"(%v2, %b5_0) : (i64, i64) -> (i64) loc("op16")
    "rf.ret"(%v16) : (i64) -> () loc("op17")
  }) : (i64) -> (i64) loc("op14")
  "rf.ret"() : () -> () loc("op18")
}) : () -> () loc("op0")
