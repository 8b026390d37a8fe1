rollfuzz.case version 1 attributes {twin = "reuse", reuse = "one-class", pass_over = 18520} {
  rollfuzz.converter {i1 = [i64, i64, i64], i8 = [i8, i8], i64 = [i1], target = "fails"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 482}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast"}
    rollfuzz.do "modify-properties" {on = "new 0", state = 2}
    rollfuzz.do "clone" {on = "other 2"}
    rollfuzz.do "merge-blocks" {index = 604}
    rollfuzz.do "merge-blocks" {values = ["new 0"], index = 2}
    rollfuzz.do "legalize-op" {on = "new 1"}
  }
  rollfuzz.pattern attributes {converter = 0, rehearse = 1} {
    rollfuzz.do "replace" {values = ["argument 1"]}
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0} {
    rollfuzz.do "convert" {op = "rf.d", index = 335}
    rollfuzz.do "convert" {op = "rf.d", index = 335}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, rehearse = 9} {
    rollfuzz.do "replace" {on = "inner 2", values = ["new 1", "new 0", "new 1", "new 1"]}
    rollfuzz.do "create" {at = "new 3", op = "rf.d", types = [i8], values = ["new 2", "scope 3", "piece 2"], index = 593}
    rollfuzz.do "create" {at = "new 1", op = "rf.b", values = ["new 0"], index = 8}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.d", types = [i8, i8], values = ["original 1"]}
    rollfuzz.do "convert-results"
    rollfuzz.do "inline-block" {on = "new 1", values = ["operand 0", "new 0", "piece 1"]}
    rollfuzz.do "replace-multiple" {on = "new 5", values = ["operand 4", "operand 1"]}
    rollfuzz.do "modify-operands" {state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 0} {
    rollfuzz.do "convert" {op = "rf.e", index = 20}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {at = "inner 6", op = "rf.graph", fold = "unbuildable", types = [i1, index], values = ["operand 0"]}
  }
}
"rf.top"() <{state = 2}> ({
  %v1 = "rf.a"() : () -> (i1) loc("op1")
  "rf.a"(%v1) ({
  ^b2(%b2_0: i1):
    %v3:4 = "rf.c"(%v1, %v1, %v1, %v1) {note = 2} : (i1, i1, i1, i1) -> (i1, i8, i8, i1) loc("op3")
    "rf.ret"() : () -> () loc("op4")
  }, {
  ^b3(%b3_0: i8, %b3_1: i8, %b3_2: i1):
    %v5 = "rf.c"(%b3_0) {note = 1} : (i8) -> (i1) loc("op5")
    "rf.b"(%v5, %b3_0, %v5, %b3_1, %v5) : (i1, i8, i1, i8, i1) -> () loc("op6")
    %v7 = "rf.a"(%v5) <{fold = "constant-0", state = 1}> {note = 3} : (i1) -> (i1) loc("op7")
    "rf.ret"(%v5) : (i1) -> () loc("op8")
  }) {note = 2} : (i1) -> () loc("op2")
  %v9 = "rf.a"(%v1, %v1) ({
  ^b4(%b4_0: i8):
    %v10 = "rf.a"(%b4_0) : (i8) -> (i64) loc("op10")
    %v11 = "rf.b"(%v1, %b4_0, %v10, %v10) : (i1, i8, i64, i64) -> (i8) loc("op11")
    "rf.ret"() : () -> () loc("op12")
  }) : (i1, i1) -> (i8) loc("op9")
  %v13 = "rf.b"(%v9, %v1, %v9) : (i8, i1, i8) -> (i1) loc("op13")
  "rf.b"(%v9) ({
  ^b5(%b5_0: i64, %b5_1: i1):
    "rf.ret"() : () -> () loc("op15")
  }) : (i8) -> () loc("op14")
  %v16 = "rf.a"() {note = 1} : () -> (i1) loc("op16")
  %v17 = "rf.e"() ({
  ^b6(%b6_0: i8):
    "rf.ret"() <{state = 1}> : () -> () loc("op18")
  }) : () -> (i1) loc("op17")
  "rf.ret"() : () -> () loc("op19")
}) : () -> () loc("op0")
