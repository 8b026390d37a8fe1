rollfuzz.case version 1 attributes {listener, no_rollback, twin = "heap"} {
  rollfuzz.converter {i1 = "fails", i32 = "fails", f32 = [f32, f32]}
  rollfuzz.legality "rf.a" {is = "by-types"}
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
}
"rf.top"() ({
  %v1 = "rf.b"() {note = 1} : () -> (i8) loc("op1")
  %v2:2 = "rf.a"(%v1) : (i8) -> (i8, i32) loc("op2")
  "rf.br"(%v2#0)[^b3] : (i8) -> () loc("op3")
^b2:
  %v4 = "rf.c"(%b3_1, %b3_0) : (i1, i8) -> (f32) loc("op4")
  %v5:7 = "rf.b"(%v8) <{state = 1}> : (i8) -> (i1, i1, i32, i1, f32, i8, f32) loc("op5")
  "rf.b"(%b3_0) : (i8) -> () loc("op6")
  "rf.br"(%v9#0)[^b4] : (i8) -> () loc("op7")
^b3(%b3_0: i8, %b3_1: i1, %b3_2: i32, %b3_3: i32):
  %v8 = "rf.b"(%b3_1) : (i1) -> (i8) loc("op8")
  %v9:4 = "rf.a"(%v8) : (i8) -> (i8, i8, i1, i1) loc("op9")
  "rf.br"()[^b2] <{state = 3}> : () -> () loc("op10")
^b4(%b4_0: i8, %b4_1: i8, %b4_2: i8, %b4_3: i64):
  "rf.br"()[^b4] <{state = 3}> : () -> () loc("op11")
}) : () -> () loc("op0")
