rollfuzz.case version 1 attributes {mode = "full", detached, keep_casts, reconcile, twin = "no-rollback"} {
  rollfuzz.converter {f32 = [f32, i8], style = "by-value", keeps_odd}
  rollfuzz.converter {i8 = [f32], f32 = [i1], source = "missing", target = "fails", style = "sparse"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state", veto_note}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "convert" {op = "rf.d", fold = "operands", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", pdl = "ranges", recursive} {
    rollfuzz.do "replace" {on = "def 6"}
    rollfuzz.do "merge-blocks" {values = ["original 0", "operand 1", "operand 6", "scope 1"], index = 22}
    rollfuzz.do "modify-attribute" {index = 21}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "create" {at = "def 1", op = "rf.e", types = [f32], index = 8}
    rollfuzz.do "legalize-op" {on = "other 3"}
    rollfuzz.do "convert-signature" {types = [f32], values = ["scope 1"], index = 218}
    rollfuzz.do "replace-with-new" {state = 2, values = ["new 0", "new 2", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "modify-attribute" {fold = "operands"}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 3, benefit = 4, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 2, values = ["operand 0", "scope 3", "new 1"]}
    rollfuzz.do "move-before" {on = "other 13"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1} {
    rollfuzz.do "wrap-argument" {op = "rf.e"}
    rollfuzz.do "merge-blocks" {on = "def 0", values = ["scope 2", "operand 0", "new 0", "argument 1"], index = 7}
    rollfuzz.do "convert-signature" {on = "other 14", types = [i8, f32], values = ["original 0", "piece 1", "scope 3", "operand 0"], index = 24}
    rollfuzz.do "create-block" {on = "other 9", fold = "in-place", types = [f32, f32], index = 4}
    rollfuzz.do "modify-location" {index = 38}
    rollfuzz.do "modify-attribute" {on = "def 2", state = 2, fold = "constant-0", index = 411, cancel}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1:2 = "rf.b"() <{fold = "in-place", state = 2}> : () -> (i8, f32) loc("op1")
  "rf.a"(%b1_0) <{state = 3}> {note = 2} : (f32) -> () loc("op2")
  %v3 = "rf.a"() <{fold = "constant-1"}> : () -> (f32) loc("op3")
  %v4 = "rf.b"() <{fold = "in-place", state = 2}> : () -> (f32) loc("op4")
  %v5 = "rf.a"(%v3) <{fold = "operands"}> {note = 1} : (f32) -> (f32) loc("op5")
  %v6 = "rf.a"(%v5) : (f32) -> (f32) loc("op6")
  %v7 = "rf.const"() : () -> (f32) loc("op7")
  %v8 = "rf.c"(%v7, %v5, %v6, %v7, %v6, %v7, %v7) <{fold = "constant-1"}> : (f32, f32, f32, f32, f32, f32, f32) -> (f32) loc("op8")
  %v9:2 = "rf.b"(%v7) : (f32) -> (f32, f32) loc("op9")
  %v10 = "rf.c"(%v3) <{state = 3}> : (f32) -> (f32) loc("op10")
  "rf.br"()[^b2] : () -> () loc("op11")
^b2:
  %v12 = "rf.a"() <{fold = "operands"}> : () -> (f32) loc("op12")
  %v13 = "rf.b"(%v6, %v8, %v5) : (f32, f32, f32) -> (f32) loc("op13")
  %v14 = "rf.e"(%v9#0, %v10) <{fold = "operands", state = 2}> : (f32, f32) -> (i8) loc("op14")
  %v15:7 = "rf.a"(%v7, %v12) : (f32, f32) -> (f32, f32, f32, f32, f32, f32, f32) loc("op15")
  "rf.br"(%v15#4)[^b3] : (f32) -> () loc("op16")
^b3(%b3_0: f32):
  "rf.ret"() : () -> () loc("op17")
}) : () -> () loc("op0")
