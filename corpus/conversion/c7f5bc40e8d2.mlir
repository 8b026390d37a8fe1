rollfuzz.case version 1 attributes {folding = "after-patterns", label_casts, reconcile, roots = 2400, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i64 = [i64, i1, f32], f32 = [i64]}
  rollfuzz.converter {f32 = [f32, f32, f32]}
  rollfuzz.legality "rf.a" {is = "by-state", recursive = "always", veto_note}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d", state = 1, index = 159}
    rollfuzz.do "modify-successor" {on = "new 2", fold = "constant-1", index = 77}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 1, benefit = 3, converter = 1} {
    rollfuzz.do "convert"
    rollfuzz.do "modify-operands" {on = "new 0", fold = "unbuildable", values = ["piece 1", "original 0", "scope 0", "operand 1"]}
    rollfuzz.do "convert" {op = "rf.e", state = 3, index = 338}
    rollfuzz.do "create" {op = "rf.e", state = 1, types = [f32], values = ["operand 0", "argument 2"], index = 2}
    rollfuzz.do "modify-operands" {on = "user 1", values = ["new 3"]}
    rollfuzz.do "create" {at = "inner 0", op = "builtin.unrealized_conversion_cast", types = [f32], values = ["argument 0", "piece 0"], index = 3}
    rollfuzz.do "modify-operands" {fold = "unbuildable", values = ["new 0", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "replace" {values = ["new 2"]}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32, %b1_2: i1):
  %v1 = "rf.b"(%b1_0, %b1_0) : (f32, f32) -> (i1) loc("op1")
  %v2 = "rf.a"(%v1, %b1_0) ({
  ^b2(%b2_0: i64, %b2_1: f32):
  }) : (i1, f32) -> (f32) loc("op2")
  %v3:2 = "rf.a"(%v2) ({
  }) : (f32) -> (i1, i64) loc("op3")
  %v4:2 = "rf.a"(%v3#0) <{state = 1}> ({
  ^b3(%b3_0: f32):
    "rf.ret"() : () -> () loc("op5")
  }) : (i1) -> (i64, f32) loc("op4")
}) : () -> () loc("op0")
