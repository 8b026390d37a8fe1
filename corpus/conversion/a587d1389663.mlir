rollfuzz.case version 1 attributes {mode = "analysis", folding = "after-patterns", reconcile, no_rollback, roots = 544, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i64 = [], f32 = [i64]}
  rollfuzz.converter {i8 = [i64], i64 = [], f32 = [i64]}
  rollfuzz.converter {i8 = [f32], f32 = [], style = "sparse"}
  rollfuzz.converter {i8 = [i64], i64 = [i8]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "convert" {op = "rf.d", index = 23}
    rollfuzz.do "replace" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "clone-region" {on = "other 11", at = "user 1", index = 23}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "replace-with-new" {on = "def 3", op = "builtin.unrealized_conversion_cast", types = [i64, i64], values = ["operand 1"]}
    rollfuzz.do "replace" {on = "new 0", values = ["argument 1", "scope 1"]}
    rollfuzz.do "replace-with-new" {on = "new 1", op = "rf.d", state = 3, types = [i8, f32], values = ["new 0", "new-value 0"]}
    rollfuzz.do "clone" {on = "new 5"}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.b"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 1} {
    rollfuzz.do "convert-function" {index = 1}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1 = "rf.b"(%b1_0, %b1_0, %b1_0) {note = 3} : (f32, f32, f32) -> (f32) loc("op1")
  "rf.d"(%b1_0, %b1_0, %b1_0, %b1_0, %b1_0, %b1_0) <{state = 3}> : (f32, f32, f32, f32, f32, f32) -> () loc("op2")
  "rf.func"() ({
  ^b2(%b2_0: i8, %b2_1: i8):
    "rf.br"(%b2_0)[^b3, ^b4] : (i8) -> () loc("op4")
  ^b3(%b3_0: i64, %b3_1: i8, %b3_2: i64):
    "rf.ret"() <{state = 2}> : () -> () loc("op5")
  ^b4(%b4_0: i64):
    "rf.ret"() : () -> () loc("op6")
  }) {function_type = (i8, i8) -> (), sym_name = "f"} : () -> () loc("op3")
  "rf.br"()[^b5, ^b6] : () -> () loc("op7")
^b5(%b5_0: i64):
  "rf.ret"() : () -> () loc("op8")
^b6(%b6_0: i64, %b6_1: i64):
  %v9 = "rf.b"(%b6_0, %b6_0) : (i64, i64) -> (i64) loc("op9")
  "rf.ret"(%b6_1) : (i64) -> () loc("op10")
}) : () -> () loc("op0")
