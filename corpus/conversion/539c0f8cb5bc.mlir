rollfuzz.case version 1 attributes {mode = "full", detached, keep_casts, reconcile, twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i64]}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0, rehearse = 2} {
    rollfuzz.do "fail"
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", index = 2}
    rollfuzz.do "modify-successor" {state = 1, index = 17}
  }
  rollfuzz.pattern attributes {root = "rf.a", plain, recursive} {
    rollfuzz.do "convert" {op = "rf.d", index = 59}
    rollfuzz.do "convert-region" {types = [i8], values = ["operand 0"], index = 377}
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", values = ["new 5"], index = 22}
    rollfuzz.do "modify-properties"
    rollfuzz.do "modify-operands" {on = "other 8"}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "convert-signature" {types = [i32, i8], values = ["operand 1"]}
    rollfuzz.do "convert-region" {values = ["operand 0", "operand 1", "new 0", "operand 0"], index = 23}
    rollfuzz.do "remap" {values = ["new 1"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["operand 0", "new-value 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0, pdl = "ranges", asks} {
    rollfuzz.do "fail"
    rollfuzz.do "modify-properties" {fold = "in-place"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "replace-chosen-uses" {values = ["operand 2"]}
    rollfuzz.do "move-before" {on = "def 3", at = "other 5"}
    rollfuzz.do "move-after" {at = "other 11"}
    rollfuzz.do "erase-block" {index = 2}
    rollfuzz.do "erase-results" {on = "def 1"}
    rollfuzz.do "convert-function" {index = 2}
  }
  rollfuzz.pattern attributes {converter = 0, rehearse = 2} {
    rollfuzz.do "create" {op = "rf.c", types = [i32], values = ["operand 2", "operand 0", "argument 3", "operand 2"]}
    rollfuzz.do "modify-two" {on = "inner 2", index = 211}
    rollfuzz.do "inline-block" {on = "parent 0", values = ["new-value 2", "piece 0", "original 1"], index = 480}
    rollfuzz.do "modify-operands" {on = "other 12", cancel}
    rollfuzz.do "modify-to-new-op" {op = "rf.b", types = [f32]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "merge-blocks" {on = "new 1", values = ["new 1"], index = 548}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", fold = "constant-1"}
  }
  rollfuzz.pattern attributes {root = "rf.b", plain} {
    rollfuzz.do "create" {op = "rf.d", types = [i32], values = ["operand 0"], index = 13}
    rollfuzz.do "replace" {on = "def 3", values = ["new 0", "operand 2"]}
    rollfuzz.do "modify-successor" {index = 189, cancel}
    rollfuzz.do "convert" {op = "rf.e", index = 203}
  }
}
"rf.top"() ({
  %v1 = "rf.b"() {note = 1} : () -> (i8) loc("op1")
  %v2:2 = "rf.a"(%v1) : (i8) -> (i8, i32) loc("op2")
  "rf.br"(%v2#0)[^b4] : (i8) -> () loc("op3")
^b2(%b2_0: i8, %b2_1: i8, %b2_2: i32, %b2_3: i8):
  "rf.ret"() : () -> () loc("op4")
^b3:
  %v5 = "rf.c"(%b4_1, %b4_0) : (i1, i8) -> (f32) loc("op5")
  %v6:6 = "rf.b"(%v9) <{state = 1}> : (i8) -> (i1, i1, i32, i1, f32, f32) loc("op6")
  "rf.b"(%b4_0) : (i8) -> () loc("op7")
  "rf.br"(%v10#0)[^b5] : (i8) -> () loc("op8")
^b4(%b4_0: i8, %b4_1: i1, %b4_2: i32, %b4_3: i32):
  %v9 = "rf.b"(%b4_1, %b4_0) : (i1, i8) -> (i8) loc("op9")
  %v10:4 = "rf.a"(%v9, %b4_2) : (i8, i32) -> (i8, i8, i1, i1) loc("op10")
  "rf.br"()[^b3, ^b2] <{state = 3}> : () -> () loc("op11")
^b5(%b5_0: i8, %b5_1: i8, %b5_2: i8, %b5_3: i64):
  "rf.br"()[^b5] <{state = 3}> : () -> () loc("op12")
}) : () -> () loc("op0")
