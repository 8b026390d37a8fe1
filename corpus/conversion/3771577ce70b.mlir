rollfuzz.case version 1 attributes {detached, twin = "reuse", reuse = "aimed", pass_over = 26817} {
  rollfuzz.converter
  rollfuzz.converter {i64 = [f32], f32 = [i32]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "by-state"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types", veto_note}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 9} {
    rollfuzz.do "inline-region" {on = "new 1"}
    rollfuzz.do "wrap-argument" {on = "other 13", op = "rf.d", index = 244}
    rollfuzz.do "modify-attribute" {on = "other 8", fold = "unbuildable", index = 324}
    rollfuzz.do "create" {op = "rf.c", state = 2, types = [f32, f32], values = ["operand 1"], index = 22}
    rollfuzz.do "convert-signature" {on = "other 15", types = [f32, f32, f32, i64, i64, i64, f32], values = ["operand 2"], index = 457}
    rollfuzz.do "replace-uses" {values = ["operand 2", "new 3", "operand 0", "piece 0"]}
    rollfuzz.do "modify-attribute" {fold = "unbuildable", index = 1}
    rollfuzz.do "move-block" {on = "other 15", fold = "constant-1"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 9} {
    rollfuzz.do "inline-region" {on = "new 1"}
    rollfuzz.do "wrap-argument" {on = "other 13", op = "rf.d", index = 244}
    rollfuzz.do "modify-attribute" {on = "other 8", fold = "unbuildable", index = 324}
    rollfuzz.do "create" {op = "rf.c", state = 2, types = [f32, f32], values = ["operand 1"], index = 22}
    rollfuzz.do "convert-signature" {on = "other 15", types = [f32, f32, f32, i64, i64, i64, f32], values = ["operand 2"], index = 457}
    rollfuzz.do "replace-uses" {values = ["operand 2", "new 3", "operand 0", "piece 0"]}
    rollfuzz.do "modify-attribute" {fold = "unbuildable", index = 1}
    rollfuzz.do "move-block" {on = "other 15", fold = "constant-1"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, plain} {
    rollfuzz.do "erase-results" {index = 14}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 9} {
    rollfuzz.do "inline-region" {on = "new 1"}
    rollfuzz.do "wrap-argument" {on = "other 13", op = "rf.d", index = 244}
    rollfuzz.do "modify-attribute" {on = "other 8", fold = "unbuildable", index = 324}
    rollfuzz.do "convert-signature" {on = "other 15", types = [f32, f32, f32, i64, i64, i64, f32], values = ["operand 2"], index = 457}
    rollfuzz.do "create" {op = "rf.c", state = 2, types = [f32, f32], values = ["operand 1"], index = 22}
    rollfuzz.do "convert-signature" {on = "other 15", types = [f32, f32, f32, i64, i64, i64, f32], values = ["operand 2"], index = 457}
    rollfuzz.do "replace-uses" {values = ["operand 2", "new 3", "operand 0", "piece 0"]}
    rollfuzz.do "modify-attribute" {fold = "unbuildable", index = 1}
    rollfuzz.do "move-block" {on = "other 15", fold = "constant-1"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "replace" {on = "inner 1", values = ["operand 4"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", plain} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i64):
  "rf.a"(%b1_0) <{fold = "in-place", state = 3}> ({
  ^b2(%b2_0: i64, %b2_1: i64):
    "rf.ret"() : () -> () loc("op2")
  }, {
  ^b3(%b3_0: i64, %b3_1: i64):
  }) {note = 3} : (i64) -> () loc("op1")
  "rf.a"(%b1_0) ({
  ^b4(%b4_0: i64, %b4_1: f32, %b4_2: f32, %b4_3: i64):
    "rf.e"(%b4_0) : (i64) -> () loc("op4")
  }) {note = 1} : (i64) -> () loc("op3")
  %v5:2 = "rf.a"(%b1_0) : (i64) -> (i64, f32) loc("op5")
  "rf.ret"() : () -> () loc("op6")
}) : () -> () loc("op0")
