rollfuzz.case version 1 attributes {detached, twin = "skipped"} {
  rollfuzz.converter {i64 = [f32, i64]}
  rollfuzz.converter {index = [index, i64]}
  rollfuzz.converter {index = [index, i64]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "modify-to-new-block" {on = "inner 1"}
    rollfuzz.do "create" {op = "rf.d", state = 2, types = [i32, i8], values = ["new 2"]}
    rollfuzz.do "modify-to-new-op" {op = "rf.graph", types = [i8]}
    rollfuzz.do "replace" {on = "new 0", values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, one_to_one, rehearse = 2} {
    rollfuzz.do "replace-uses" {at = "other 13", values = ["argument 4"]}
    rollfuzz.do "replace" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "create" {at = "user 0", op = "builtin.unrealized_conversion_cast", types = [index], values = ["scope 1", "new 0", "operand 0"]}
    rollfuzz.do "replace-uses" {at = "user 0", values = ["new 5", "operand 0", "scope 0"]}
    rollfuzz.do "replace-uses" {at = "user 0", values = ["operand 1", "operand 1"]}
    rollfuzz.do "modify-operands" {state = 1, values = ["operand 1"]}
    rollfuzz.do "create" {op = "rf.e", state = 1, types = [i64, i32], index = 150}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1} {
    rollfuzz.do "create" {op = "rf.e", types = [i8], values = ["new 0"], index = 573}
    rollfuzz.do "replace-multiple" {on = "new 1", values = ["new 0"]}
    rollfuzz.do "merge-blocks" {on = "inner 0"}
    rollfuzz.do "inline-region" {index = 175}
    rollfuzz.do "modify-location" {state = 3, index = 4}
    rollfuzz.do "move-before" {at = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 0} {
    rollfuzz.do "erase-results" {on = "inner 0", index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 2, fold = "constant-0", types = [i8, i32], values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace" {on = "parent 0", values = ["scope 0"], repeat = 5}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.a"(%b1_0, %b1_0) : (i64, i64) -> (i64) loc("op1")
  "rf.a"(%b1_0, %b1_0) <{state = 2}> : (i64, i64) -> () loc("op2")
  %v3:2 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0, %b1_0) : (i64, i64, i64, i64, i64) -> (i64, index) loc("op3")
  %v4 = "rf.b"(%v3#1, %v3#0, %v3#1) <{state = 1}> : (index, i64, index) -> (i64) loc("op4")
  %v5:2 = "rf.a"(%v4) : (i64) -> (index, i64) loc("op5")
}) : () -> () loc("op0")
