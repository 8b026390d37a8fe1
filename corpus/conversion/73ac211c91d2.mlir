rollfuzz.case version 1 attributes {listener, twin = "reuse", reuse = "by-size", pass_over = 36} {
  rollfuzz.converter {i1 = [], f32 = [i1], style = "sparse"}
  rollfuzz.converter {f32 = [f32, i1, i1]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "flatten-region" {on = "other 15", state = 1, index = 19}
    rollfuzz.do "split-block" {at = "other 8", fold = "constant-0"}
    rollfuzz.do "replace-uses" {values = ["new 3"]}
    rollfuzz.do "modify-location" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, generates = "rf.e"} {
    rollfuzz.do "fail"
    rollfuzz.do "modify-properties" {state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1, rehearse = 1} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", state = 2, types = [i1]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1} {
    rollfuzz.do "create" {at = "other 6", op = "rf.c", fold = "operands", types = [i1], values = ["new 0", "scope 0", "operand 0"], index = 15}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [f32], values = ["new 0"]}
    rollfuzz.do "replace-multiple" {on = "new 0", values = ["operand 6"]}
    rollfuzz.do "modify-two" {at = "def 3", index = 561}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3} {
    rollfuzz.do "modify-properties" {on = "inner 0", state = 1, cancel}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [f32, i1], values = ["operand 0", "new 1", "operand 1"]}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i1):
  %v1:7 = "rf.c"(%b1_0, %b1_0, %b1_0, %b1_0, %b1_0) <{fold = "in-place"}> : (i1, i1, i1, i1, i1) -> (i1, i1, f32, i1, i1, f32, i1) loc("op1")
  %v2 = "rf.a"(%v1#2) : (f32) -> (f32) loc("op2")
  %v3:2 = "rf.b"(%v2, %v2, %b1_0) : (f32, f32, i1) -> (i1, i1) loc("op3")
  %v4 = "rf.a"(%b1_0) {note = 2} : (i1) -> (f32) loc("op4")
  %v5:2 = "rf.e"(%v3#0, %v4) : (i1, f32) -> (f32, i1) loc("op5")
  "rf.c"(%v3#1, %v5#0) {note = 1} : (i1, f32) -> () loc("op6")
}) : () -> () loc("op0")
