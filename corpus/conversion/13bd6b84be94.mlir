rollfuzz.case version 1 attributes {listener, reconcile, twin = "no-rollback"} {
  rollfuzz.converter {i1 = [i1, i1], f32 = [f32, f32]}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", when = 3, one_to_one, rehearse = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.graph", benefit = 2, converter = 0} {
    rollfuzz.do "wrap-argument" {on = "inner 5", op = "rf.e", index = 396}
    rollfuzz.do "modify-operands" {values = ["operand 1", "scope 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "create-or-fold" {at = "other 14", op = "rf.e", state = 1, values = ["original 2", "scope 2", "original 1"]}
    rollfuzz.do "remap" {at = "other 3", values = ["original 1"]}
    rollfuzz.do "modify-attribute" {on = "other 3", index = 22}
    rollfuzz.do "convert-function" {index = 3}
  }
  rollfuzz.pattern attributes {benefit = 4, converter = 0, recursive} {
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 511}
  }
  rollfuzz.pattern attributes {when = 0, converter = 0, one_to_one} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [i64]}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 3, converter = 0} {
    rollfuzz.do "forward" {index = 21}
  }
  rollfuzz.pattern attributes {converter = 0, pdl = "ranges"} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {when = 0, converter = 0, one_to_one} {
    rollfuzz.do "modify-to-new-op" {op = "builtin.unrealized_conversion_cast", types = [i64]}
  }
  rollfuzz.pattern attributes {root = "rf.graph", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: f32):
  %v1 = "rf.b"(%b1_0) {note = 3} : (f32) -> (f32) loc("op1")
  %v2:4 = "rf.a"(%b1_0) : (f32) -> (f32, i32, i32, i32) loc("op2")
  %v3 = "rf.a"(%v2#0) : (f32) -> (i32) loc("op3")
  "rf.e"(%v3, %v2#0) : (i32, f32) -> () loc("op4")
  %v5 = "rf.b"(%v3, %v2#3) : (i32, i32) -> (f32) loc("op5")
  %v6 = "rf.c"(%v2#0, %v5, %b1_0, %v3) : (f32, f32, f32, i32) -> (f32) loc("op6")
  %v7 = "rf.d"(%v5) : (f32) -> (f32) loc("op7")
  "rf.ret"(%v1) : (f32) -> () loc("op8")
}) : () -> () loc("op0")
