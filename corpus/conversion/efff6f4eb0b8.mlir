rollfuzz.case version 1 attributes {mode = "full", twin = "heap"} {
  rollfuzz.converter
  rollfuzz.converter {i1 = [i8, i64, i1], i64 = [index]}
  rollfuzz.legality "rf.a" {is = "illegal", recursive = "always"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {benefit = 2, converter = 1} {
    rollfuzz.do "create" {op = "rf.c", state = 3, types = [i64], values = ["piece 0", "argument 0"], index = 611}
    rollfuzz.do "modify-two" {at = "parent 0", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.const", benefit = 2, plain} {
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 1, types = [i64], values = ["scope 0", "scope 4", "scope 0", "new 0"]}
    rollfuzz.do "replace-with-new" {on = "other 0", op = "rf.e", state = 1, types = [i1], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "replace" {values = ["argument 3", "scope 5", "operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, asks} {
    rollfuzz.do "modify-successor" {on = "new 3", index = 24}
    rollfuzz.do "modify-attribute" {index = 1, repeat = 5}
    rollfuzz.do "convert-moving-into-state" {state = 3, index = 31}
    rollfuzz.do "create" {at = "new 1", op = "rf.d", types = [i32], values = ["scope 1"], index = 474}
    rollfuzz.do "create-or-fold" {op = "rf.e", types = [i32, i32, i8], values = ["new-value 1", "operand 3"]}
    rollfuzz.do "convert-function" {index = 593}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, rehearse = 6} {
    rollfuzz.do "create" {op = "rf.d", types = [i64], index = 19}
    rollfuzz.do "create" {at = "new 0", op = "rf.e", types = [i1, i1], values = ["operand 0", "scope 1"], index = 23}
    rollfuzz.do "modify-location" {on = "inner 0", index = 5}
    rollfuzz.do "replace-multiple" {on = "inner 2", values = ["scope 0", "scope 0", "scope 1", "scope 0"]}
    rollfuzz.do "modify-operands" {on = "new 0", values = ["new-value 1", "operand 1", "scope 1", "new 0"]}
    rollfuzz.do "create" {at = "parent 0", op = "rf.d", types = [i1, index], values = ["argument 1"], index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "forward" {index = 13}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 1, plain} {
    rollfuzz.do "replace-with-new" {on = "def 1", op = "rf.e", types = [index], values = ["scope 0"]}
    rollfuzz.do "create" {at = "def 0", op = "rf.d", state = 3, types = [i64], values = ["new 0"], index = 7}
    rollfuzz.do "replace-multiple" {values = ["operand 0", "new 0", "scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i1, i64], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.e"() <{state = 1}> : () -> (i64) loc("op1")
  %v2 = "rf.e"() : () -> (i1) loc("op2")
  %v3 = "rf.a"(%v2, %v2, %v1) : (i1, i1, i64) -> (i64) loc("op3")
  %v4 = "rf.const"() : () -> (i1) loc("op4")
  "rf.a"(%v3, %v2) : (i64, i1) -> () loc("op5")
  %v6 = "rf.d"(%v1, %v3) : (i64, i64) -> (i64) loc("op6")
  %v7 = "rf.e"(%v4, %v1, %v4, %v3, %v4) ({
  ^b2(%b2_0: i64):
  }) : (i1, i64, i1, i64, i1) -> (i64) loc("op7")
  %v8 = "rf.a"(%v6) : (i64) -> (i1) loc("op8")
  %v9 = "rf.b"(%v7) <{fold = "in-place", state = 3}> : (i64) -> (i1) loc("op9")
  "rf.ret"() : () -> () loc("op10")
}) : () -> () loc("op0")
