rollfuzz.case version 1 attributes {folding = "never", keep_casts, no_rollback, twin = "reuse", reuse = "aimed", pass_over = 24708} {
  rollfuzz.converter
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 3} {
    rollfuzz.do "modify-properties" {fold = "unbuildable"}
    rollfuzz.do "replace-chosen-uses" {values = ["operand 0"], index = 22}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, one_to_one, rehearse = 4} {
    rollfuzz.do "remap" {at = "parent 1", values = ["new 2", "operand 0"]}
    rollfuzz.do "modify-operands" {on = "parent 0", values = ["operand 4"], cancel}
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0} {
    rollfuzz.do "modify-operands" {on = "new 0", state = 3, values = ["new 4"]}
    rollfuzz.do "replace-with-new" {on = "new 1", op = "rf.c", state = 3, types = [i32, i32], values = ["scope 1"]}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4} {
    rollfuzz.do "wrap-argument" {on = "parent 0", op = "rf.d", index = 393}
    rollfuzz.do "modify-operands" {values = ["new-value 0", "operand 2", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 3} {
    rollfuzz.do "convert-function" {index = 373}
    rollfuzz.do "inline-block" {at = "other 2", values = ["new 0", "operand 1", "original 0", "operand 0"], index = 267}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  "rf.a"(%b1_0) <{state = 1}> : (i8) -> () loc("op1")
  %v2 = "rf.c"(%b1_0) {note = 1} : (i8) -> (i8) loc("op2")
  %v3 = "rf.b"(%b1_0, %b1_0) : (i8, i8) -> (i8) loc("op3")
  %v4 = "rf.b"(%v2, %b1_0) : (i8, i8) -> (i8) loc("op4")
  %v5 = "rf.d"(%b1_0, %v3, %b1_0) : (i8, i8, i8) -> (i8) loc("op5")
  "rf.br"()[^b2] : () -> () loc("op6")
^b2(%b2_0: i8):
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
