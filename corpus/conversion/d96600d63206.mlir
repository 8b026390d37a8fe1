rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.converter {i64 = [index], index = [i32]}
  rollfuzz.converter {index = [], source = "fails"}
  rollfuzz.converter {i32 = [i64], i64 = [index], index = [i32, i32], style = "sparse"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["new 0", "original 1", "operand 2", "operand 3"]}
  }
  rollfuzz.pattern attributes {converter = 0, rehearse = 3} {
    rollfuzz.do "move-before" {on = "other 2", at = "user 0"}
    rollfuzz.do "create" {at = "parent 5", op = "rf.e", types = [i32], values = ["piece 1"], index = 1}
    rollfuzz.do "legalize-op" {on = "user 1"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 2} {
    rollfuzz.do "replace" {on = "new 1", values = ["original 0", "scope 3", "new 0", "operand 1"]}
    rollfuzz.do "modify-successor" {on = "other 13", index = 1}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1, one_to_one, rehearse = 2} {
    rollfuzz.do "replace-multiple" {values = ["scope 0", "new 0", "operand 0", "new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create" {op = "rf.d", types = [f32], values = ["piece 0", "piece 1", "argument 5"], index = 235}
    rollfuzz.do "convert-signature" {on = "user 4", types = [index], values = ["operand 0"], index = 23}
    rollfuzz.do "move-before" {on = "def 4", at = "new 0"}
    rollfuzz.do "modify-location" {fold = "constant-0"}
  }
}
"rf.top"() ({
  %v1 = "rf.e"() {note = 1} : () -> (index) loc("op1")
  %v2 = "rf.a"(%v1) <{fold = "constant-0"}> : (index) -> (index) loc("op2")
  %v3 = "rf.b"(%v1) : (index) -> (index) loc("op3")
  %v4:2 = "rf.e"(%v3, %v3, %v1, %v3) <{fold = "constant-0"}> : (index, index, index, index) -> (i64, index) loc("op4")
  %v5 = "rf.b"() <{fold = "constant-0"}> : () -> (f32) loc("op5")
  %v6 = "rf.a"(%v5) <{state = 1}> {note = 3} : (f32) -> (i64) loc("op6")
  %v7 = "rf.a"(%v6, %v6) <{fold = "in-place"}> : (i64, i64) -> (index) loc("op7")
  %v8 = "rf.b"(%v7, %v7, %v4#1, %v5) : (index, index, index, f32) -> (i32) loc("op8")
  "rf.ret"(%v8) <{state = 1}> : (i32) -> () loc("op9")
}) : () -> () loc("op0")
