rollfuzz.case version 1 attributes {listener} {
  rollfuzz.converter {i8 = []}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.top"} {
    rollfuzz.do "create" {values = ["new-value 1"], index = 135}
    rollfuzz.do "legalize-op"
    rollfuzz.do "replace-with-new" {on = "parent 0", op = "rf.b", fold = "in-place", types = [f32, index], values = ["operand 1"]}
    rollfuzz.do "create" {at = "new 0", op = "rf.e", state = 3, values = ["new-value 5", "new 3", "new 0", "new-value 6"], index = 2}
    rollfuzz.do "convert" {op = "rf.e", index = 4}
    rollfuzz.do "create" {op = "rf.d", types = [f32, f32], values = ["original 0"], index = 81}
    rollfuzz.do "convert" {op = "rf.d", index = 265}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, one_to_one} {
    rollfuzz.do "replace-with-new" {op = "rf.graph", types = [i32, i32]}
    rollfuzz.do "convert" {op = "rf.b", fold = "operands", index = 4}
    rollfuzz.do "create" {op = "rf.e", state = 1, types = [f32, f32, f32, f32, f32, f32, f32, f32], index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "inline-region" {on = "inner 3", at = "def 1", index = 4}
    rollfuzz.do "replace-uses" {values = ["scope 0", "piece 0", "argument 0"]}
    rollfuzz.do "inline-block" {on = "other 0", at = "other 1", index = 44}
    rollfuzz.do "legalize-region" {on = "user 1", index = 1}
    rollfuzz.do "convert-signature" {on = "new 0", values = ["new 0"], index = 5}
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [f32, f32]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4} {
    rollfuzz.do "convert" {op = "rf.b", index = 5}
    rollfuzz.do "create" {at = "parent 0", op = "rf.e", fold = "constant-0", types = [f32, f32], values = ["operand 1", "argument 0"]}
    rollfuzz.do "create" {at = "new 1", op = "rf.c", fold = "operands", types = [f32, f32], values = ["piece 0"], index = 158}
    rollfuzz.do "move-block" {at = "other 3", state = 2, fold = "operands"}
    rollfuzz.do "convert-region" {on = "new 0", values = ["new-value 0"], index = 67}
    rollfuzz.do "modify-successor" {state = 1, index = 69}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace-with-new" {on = "user 3", op = "rf.d", fold = "unbuildable", types = [f32], values = ["scope 0"]}
    rollfuzz.do "convert" {fold = "constant-0", index = 326}
    rollfuzz.do "erase-results" {on = "other 0"}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e", state = 1}
    rollfuzz.do "modify-location" {on = "other 13", fold = "constant-1", index = 161, cancel}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.top"} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: f32):
  %v1 = "rf.b"(%b1_0, %b1_0, %b1_0, %b1_0) <{fold = "operands"}> : (f32, f32, f32, f32) -> (f32) loc("op1")
  %v2:6 = "rf.a"(%v1) <{state = 1}> : (f32) -> (index, index, f32, f32, f32, f32) loc("op2")
  %v3 = "rf.b"(%v2#0, %v2#4) <{fold = "unbuildable"}> : (index, f32) -> (f32) loc("op3")
  "rf.br"(%v2#0)[^b2] : (index) -> () loc("op4")
^b2(%b2_0: index, %b2_1: index):
  "rf.b"(%v1, %v2#3, %v2#0) <{fold = "unbuildable"}> : (f32, f32, index) -> () loc("op5")
  %v6 = "rf.a"() <{fold = "unbuildable"}> {note = 2} : () -> (f32) loc("op6")
  "rf.a"(%v1) : (f32) -> () loc("op7")
  %v8 = "rf.b"(%v3, %v6, %b2_0) : (f32, f32, index) -> (f32) loc("op8")
  "rf.ret"() <{state = 3}> : () -> () loc("op9")
}) : () -> () loc("op0")
