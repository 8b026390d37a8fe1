rollfuzz.case version 1 attributes {folding = "never", listener, keep_casts, reconcile} {
  rollfuzz.converter
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "legalize-op" {on = "inner 1"}
    rollfuzz.do "replace-uses" {at = "new 0", values = ["operand 3", "new 0"]}
    rollfuzz.do "replace-multiple" {on = "def 2"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "move-before" {on = "other 0", at = "def 0"}
    rollfuzz.do "replace-multiple" {values = ["scope 0", "scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, rehearse = 5} {
    rollfuzz.do "convert-results"
    rollfuzz.do "create-block-with-builder-op" {types = [i1], index = 579}
    rollfuzz.do "legalize-op" {on = "new 0"}
    rollfuzz.do "convert-function" {on = "def 3", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 1} {
    rollfuzz.do "inline-region" {on = "new 3"}
  }
  rollfuzz.pattern attributes {root = "rf.b", one_to_one} {
    rollfuzz.do "split-block"
    rollfuzz.do "flatten-region" {state = 1, index = 104}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.a"(%b1_0) : (i64) -> (i8) loc("op1")
  %v2 = "rf.b"(%b1_0, %b1_0) : (i64, i64) -> (i8) loc("op2")
  "rf.b"(%b1_0, %b1_0, %b1_0, %v2) <{state = 2}> : (i64, i64, i64, i8) -> () loc("op3")
  %v4 = "rf.b"() {note = 3} : () -> (index) loc("op4")
  %v5 = "rf.b"() {note = 1} : () -> (i64) loc("op5")
  "rf.b"(%b1_0) <{state = 2}> : (i64) -> () loc("op6")
  %v7:2 = "rf.c"() {note = 1} : () -> (index, i64) loc("op7")
  %v8:6 = "rf.b"(%v7#0) <{fold = "unbuildable"}> : (index) -> (index, f32, f32, i8, index, f32) loc("op8")
  %v9 = "rf.a"(%b1_0) <{state = 2}> : (i64) -> (i8) loc("op9")
  %v10:3 = "rf.b"(%v9, %v7#0, %v7#1, %v7#0) : (i8, index, i64, index) -> (i8, i8, i64) loc("op10")
  %v11 = "rf.a"(%v4, %v9, %v4) : (index, i8, index) -> (i64) loc("op11")
  %v12 = "rf.c"(%v10#1) : (i8) -> (index) loc("op12")
  %v13 = "rf.b"() : () -> (index) loc("op13")
  %v14 = "rf.e"() <{fold = "unbuildable"}> : () -> (i64) loc("op14")
  %v15:2 = "rf.d"(%v14) <{fold = "constant-1"}> : (i64) -> (index, i8) loc("op15")
}) : () -> () loc("op0")
