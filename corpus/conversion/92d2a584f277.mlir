rollfuzz.case version 1 attributes {folding = "never", listener, no_rollback} {
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.const", benefit = 3, converter = 0} {
    rollfuzz.do "replace-multiple" {values = ["original 0", "piece 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", plain} {
    rollfuzz.do "move-before" {on = "other 12"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, recursive} {
    rollfuzz.do "replace-uses" {at = "def 3", values = ["operand 0"]}
    rollfuzz.do "convert-function" {index = 471}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {types = [i1, i1], values = ["scope 0", "new 1", "new 6", "scope 1"], index = 239}
    rollfuzz.do "modify-operands" {on = "new 1", values = ["new 1", "operand 2"], cancel}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i1, i1], values = ["operand 0", "original 2", "operand 0"]}
    rollfuzz.do "replace-with-new" {on = "other 15", values = ["piece 1", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 1, benefit = 2} {
    rollfuzz.do "convert-function" {on = "other 9", index = 19}
    rollfuzz.do "replace-chosen-uses" {on = "inner 0", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.b"() {note = 1} : () -> (i64) loc("op1")
  %v2 = "rf.const"() : () -> (i1) loc("op2")
  %v3 = "rf.b"(%v1, %v2) : (i64, i1) -> (i32) loc("op3")
  "rf.b"(%v3, %v3) : (i32, i32) -> () loc("op4")
  "rf.a"(%v2, %v1, %v2) : (i1, i64, i1) -> () loc("op5")
  %v6 = "rf.b"(%v3) {note = 3} : (i32) -> (i1) loc("op6")
  "rf.br"()[^b2] : () -> () loc("op7")
^b2(%b2_0: i32):
  %v8 = "rf.b"(%v1, %v2, %b2_0) : (i64, i1, i32) -> (i1) loc("op8")
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
