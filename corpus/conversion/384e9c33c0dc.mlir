rollfuzz.case version 1 attributes {mode = "full", keep_casts, twin = "reuse", reuse = "one-class", pass_over = 1048} {
  rollfuzz.converter {i8 = [f32], i64 = [i8], source = "fails"}
  rollfuzz.converter {i8 = [], f32 = [i64]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "create" {at = "inner 0", op = "rf.c", state = 1, types = [i8]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "create" {types = [f32, f32]}
    rollfuzz.do "create" {at = "new 3", state = 2, values = ["operand 0", "new 5"], index = 13}
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [f32, i64]}
    rollfuzz.do "replace-uses"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, pdl = "singles"} {
  }
  rollfuzz.pattern attributes {benefit = 4, converter = 1} {
    rollfuzz.do "replace-multiple" {on = "user 1"}
    rollfuzz.do "modify-successor" {cancel}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "erase-block" {index = 15}
    rollfuzz.do "replace-multiple" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1, rehearse = 1} {
    rollfuzz.do "create" {op = "rf.d", values = ["new 5"], index = 465}
    rollfuzz.do "convert-moving-into-state" {op = "rf.d", state = 3, index = 591}
    rollfuzz.do "replace-multiple" {on = "other 10", values = ["new-value 0"]}
    rollfuzz.do "create" {at = "other 5", op = "rf.e", types = [f32, i64], values = ["new 3", "new 1", "operand 2"], index = 191, repeat = 1}
    rollfuzz.do "erase-results" {index = 457}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.a"(%b1_0) <{state = 3}> {note = 2} : (i64) -> (i64) loc("op1")
  %v2 = "rf.b"(%b1_0, %b1_0, %b1_0, %b1_0) ({
  ^b2(%b2_0: i8, %b2_1: i8):
    %v3 = "rf.b"(%b2_1) : (i8) -> (i64) loc("op3")
    "rf.br"()[^b3] <{state = 3}> : () -> () loc("op4")
  ^b3(%b3_0: i8):
    "rf.br"(%v3)[^b3] : (i64) -> () loc("op5")
  }) : (i64, i64, i64, i64) -> (f32) loc("op2")
  "rf.ret"() : () -> () loc("op6")
}) : () -> () loc("op0")
