rollfuzz.case version 1 attributes {mode = "analysis", twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {f32 = [i32]}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "by-state"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "move-after" {on = "other 0", at = "new 4"}
    rollfuzz.do "inline-region" {at = "parent 0", index = 2}
    rollfuzz.do "erase-block" {index = 3}
    rollfuzz.do "modify-operands" {on = "inner 1", values = ["scope 2"]}
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [f32, f32], values = ["argument 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 7} {
    rollfuzz.do "convert" {op = "rf.e", state = 2}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.b", types = [i64, f32], values = ["operand 0", "scope 1", "scope 2"]}
    rollfuzz.do "convert" {op = "rf.b", index = 8}
    rollfuzz.do "replace" {on = "user 0"}
    rollfuzz.do "replace-with-new" {on = "inner 1", op = "rf.c", types = [i64], values = ["argument 1", "piece 0", "scope 0", "original 1"]}
    rollfuzz.do "modify-location" {index = 415}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "replace-uses" {at = "new 6"}
    rollfuzz.do "replace" {on = "parent 1", values = ["original 0"]}
    rollfuzz.do "remap" {values = ["new 1"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [f32], values = ["argument 1", "new-value 0", "piece 0", "new 1"]}
  }
}
"rf.top"() ({
  %v1 = "rf.d"() <{state = 1}> : () -> (f32) loc("op1")
  %v2 = "rf.b"() <{state = 1}> ({
  ^b2(%b2_0: i32):
  }) : () -> (i32) loc("op2")
  %v3 = "rf.b"(%v2) : (i32) -> (f32) loc("op3")
  %v4 = "rf.b"(%v3) : (f32) -> (f32) loc("op4")
  %v5 = "rf.const"() : () -> (i32) loc("op5")
  %v6 = "rf.e"(%v5) {note = 3} : (i32) -> (i32) loc("op6")
  %v7 = "rf.b"() : () -> (f32) loc("op7")
  %v8:2 = "rf.b"() : () -> (f32, f32) loc("op8")
  "rf.ret"() <{state = 2}> : () -> () loc("op9")
}) : () -> () loc("op0")
