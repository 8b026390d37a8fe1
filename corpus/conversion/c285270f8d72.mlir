rollfuzz.case version 1 attributes {mode = "full", twin = "no-rollback"} {
  rollfuzz.converter {i32 = [f32], f32 = [i32], source = "missing", style = "by-value"}
  rollfuzz.converter {f32 = [i32, f32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0, asks} {
    rollfuzz.do "modify-operands" {on = "user 1", values = ["operand 1", "operand 1", "scope 0"]}
    rollfuzz.do "convert" {op = "rf.d", index = 15}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1} {
    rollfuzz.do "convert-results"
    rollfuzz.do "convert" {state = 3, index = 1, repeat = 3}
    rollfuzz.do "remap" {at = "user 0", values = ["new 0", "new-value 2"]}
    rollfuzz.do "move-before" {on = "other 5", at = "new 2"}
    rollfuzz.do "replace-with-new" {on = "new 2", fold = "constant-1", types = [i1], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 0, benefit = 2, converter = 1} {
    rollfuzz.do "replace" {on = "def 1", values = ["new 0"]}
    rollfuzz.do "modify-attribute"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1, rehearse = 4} {
    rollfuzz.do "create-block" {on = "new 0", types = [i32, f32]}
    rollfuzz.do "replace" {on = "inner 1", values = ["argument 0", "operand 2"]}
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "replace-with-new" {fold = "unbuildable", types = [i1], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", one_to_one} {
    rollfuzz.do "convert-signature" {types = [f32, index], values = ["operand 0"], index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 3, plain, rehearse = 3} {
    rollfuzz.do "modify-properties" {on = "other 1", state = 2, repeat = 1}
    rollfuzz.do "convert" {op = "rf.e", index = 23}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: f32):
  %v1 = "rf.b"(%b1_0) {note = 3} : (f32) -> (f32) loc("op1")
  %v2:4 = "rf.a"(%v1) : (f32) -> (f32, i32, i32, i32) loc("op2")
  %v3 = "rf.a"(%v2#0) : (f32) -> (i32) loc("op3")
  "rf.e"(%v3, %v2#0) : (i32, f32) -> () loc("op4")
  "rf.b"(%v3, %v2#3) : (i32, i32) -> () loc("op5")
  %v6 = "rf.c"(%v2#0, %b1_0, %v3) : (f32, f32, i32) -> (f32) loc("op6")
  %v7 = "rf.d"() : () -> (f32) loc("op7")
  "rf.ret"(%v1) : (f32) -> () loc("op8")
}) : () -> () loc("op0")
