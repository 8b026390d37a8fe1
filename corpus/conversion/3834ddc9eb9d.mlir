rollfuzz.case version 1 attributes {keep_casts, reconcile, no_sets, twin = "reuse", reuse = "aimed", pass_over = 28678} {
  rollfuzz.converter {i1 = [f32], i64 = [i1], keeps_odd}
  rollfuzz.converter {i64 = [i64, i1, f32], f32 = [i64]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {root = "rf.func", converter = 1, rehearse = 4} {
    rollfuzz.do "move-before" {on = "new 0", at = "def 6"}
    rollfuzz.do "modify-successor" {index = 3}
    rollfuzz.do "modify-successor" {on = "other 10", index = 23}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, one_to_one} {
    rollfuzz.do "modify-location" {on = "new 0"}
    rollfuzz.do "create" {op = "rf.d", fold = "in-place", types = [i64, f32], values = ["original 1", "operand 2"], index = 23}
    rollfuzz.do "erase-block" {fold = "in-place"}
  }
  rollfuzz.pattern attributes {root = "rf.func", when = 3, benefit = 2, converter = 1} {
    rollfuzz.do "modify-two" {on = "other 4", fold = "constant-0", index = 124, cancel}
    rollfuzz.do "create" {op = "rf.d", types = [i64, i64], index = 1}
    rollfuzz.do "convert" {op = "rf.e", index = 4}
    rollfuzz.do "modify-location" {index = 22}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "replace-with-new" {on = "new 4", op = "rf.e", fold = "unbuildable", types = [f32], values = ["new-value 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0, pdl = "singles", rehearse = 2} {
    rollfuzz.do "convert-region" {types = [i64, i64], values = ["new-value 3"], index = 298}
    rollfuzz.do "modify-attribute" {state = 3, fold = "operands", index = 8}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", index = 3}
    rollfuzz.do "erase-block" {state = 1, fold = "constant-1"}
    rollfuzz.do "modify-properties" {fold = "constant-0"}
    rollfuzz.do "convert" {op = "rf.e", state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 1} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  "rf.func"() <{fold = "constant-1"}> ({
  ^b2(%b2_0: f32, %b2_1: f32):
    %v2:2 = "rf.a"(%b2_1, %b2_0) <{fold = "in-place"}> : (f32, f32) -> (f32, f32) loc("op2")
    "rf.ret"() : () -> () loc("op3")
  }) {function_type = (f32, f32) -> (i64, i1, f32), sym_name = "f"} : () -> () loc("op1")
  "rf.func"() ({
  ^b3(%b3_0: i64, %b3_1: f32, %b3_2: i64, %b3_3: i64):
  }) {function_type = (i64, f32, i64, i64) -> (), note = 3, sym_name = "f"} : () -> () loc("op4")
  "rf.ret"(%b1_0) : (i64) -> () loc("op5")
}) : () -> () loc("op0")
