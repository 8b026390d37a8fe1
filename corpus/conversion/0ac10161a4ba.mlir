rollfuzz.case version 1 attributes {listener, keep_casts, no_rollback, twin = "reuse", reuse = "one-class", pass_over = 65} {
  rollfuzz.converter {i32 = [i32, i32, i8], f32 = [f32, i32], target = "fails"}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 482}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast"}
    rollfuzz.do "modify-properties" {on = "new 0", state = 2}
    rollfuzz.do "clone" {on = "other 2"}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 482}
    rollfuzz.do "merge-blocks" {index = 604}
    rollfuzz.do "merge-blocks" {values = ["new 0"], index = 2}
    rollfuzz.do "legalize-op" {on = "new 1"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 482}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast"}
    rollfuzz.do "modify-properties" {on = "new 0", state = 2}
    rollfuzz.do "clone" {on = "other 2"}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 482}
    rollfuzz.do "merge-blocks" {index = 604}
    rollfuzz.do "merge-blocks" {values = ["new 0"], index = 2}
    rollfuzz.do "legalize-op" {on = "new 1"}
  }
  rollfuzz.pattern attributes {converter = 0, rehearse = 1} {
    rollfuzz.do "replace" {values = ["argument 1"]}
    rollfuzz.do "create" {at = "def 1", op = "rf.d", types = [i1, i1], values = ["new 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "replace-with-new" {on = "def 2", op = "rf.c", types = [i8, i8, i8, i32], values = ["scope 1", "operand 1"]}
    rollfuzz.do "create-block-with-builder-op" {on = "other 5", types = [i8], index = 1}
    rollfuzz.do "convert" {index = 335}
    rollfuzz.do "convert" {op = "rf.d", index = 335}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "erase-block" {index = 13}
    rollfuzz.do "legalize-op" {on = "other 14"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", index = 20}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {at = "inner 6", op = "rf.graph", fold = "unbuildable", types = [i1, index], values = ["operand 0"]}
    rollfuzz.do "create" {op = "rf.d", types = [i64], values = ["new 0", "original 0"], index = 552}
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
    "rf.b"(%b3_0, %b3_1) : (i8, i8) -> () loc("op5")
    %v6 = "rf.a"() <{fold = "constant-0", state = 1}> {note = 3} : () -> (i1) loc("op6")
    "rf.ret"() : () -> () loc("op7")
  }) {note = 2} : (i1) -> () loc("op2")
  %v8 = "rf.a"(%v1, %v1) ({
  ^b4(%b4_0: i8):
    %v9 = "rf.a"(%b4_0) : (i8) -> (i64) loc("op9")
    %v10 = "rf.b"(%v1, %b4_0, %v9, %v9) : (i1, i8, i64, i64) -> (i8) loc("op10")
  }) : (i1, i1) -> (i8) loc("op8")
  %v11 = "rf.b"(%v8, %v1, %v8) : (i8, i1, i8) -> (i1) loc("op11")
  "rf.b"(%v8) ({
  ^b5(%b5_0: i64, %b5_1: i1):
    "rf.b"(%b5_0) <{fold = "constant-1"}> ({
    ^b6(%b6_0: i8, %b6_1: i8):
      "rf.ret"() : () -> () loc("op14")
    }) : (i64) -> () loc("op13")
    "rf.ret"() : () -> () loc("op15")
  }) : (i8) -> () loc("op12")
  %v16 = "rf.a"() {note = 1} : () -> (i1) loc("op16")
  %v17 = "rf.e"() ({
  ^b7(%b7_0: i8):
    "rf.c"(%v16, %b7_0) <{fold = "operands"}> : (i1, i8) -> () loc("op18")
    "rf.ret"() <{state = 1}> : () -> () loc("op19")
  }) : () -> (i1) loc("op17")
  "rf.ret"() : () -> () loc("op20")
}) : () -> () loc("op0")
