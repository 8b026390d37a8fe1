rollfuzz.case version 1 attributes {mode = "full", listener, twin = "no-rollback"} {
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types", recursive = "always"}
  rollfuzz.legality "rf.e" {is = "by-state", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {root = "rf.top", generates = "rf.c", also_generates = "rf.a", rehearse = 8} {
    rollfuzz.do "clone" {at = "parent 3"}
    rollfuzz.do "convert-signature" {on = "def 0", types = [i64], values = ["operand 0", "new 0"]}
    rollfuzz.do "remap"
    rollfuzz.do "replace-multiple" {on = "new 0", values = ["operand 3"]}
    rollfuzz.do "legalize-region" {index = 302}
    rollfuzz.do "modify-attribute" {on = "other 0", state = 2, fold = "in-place", index = 10}
    rollfuzz.do "modify-to-new-op" {op = "rf.e", fold = "operands", types = [f32]}
  }
  rollfuzz.pattern attributes {benefit = 2, generates = "rf.e", also_generates = "rf.b"} {
    rollfuzz.do "remap" {at = "new 3", values = ["new 0"]}
    rollfuzz.do "clone-region" {on = "other 4"}
    rollfuzz.do "remap" {values = ["original 1", "scope 3", "new 0", "new 0"]}
    rollfuzz.do "replace-with-new" {on = "parent 1", op = "builtin.unrealized_conversion_cast", state = 1, fold = "in-place", types = [i64, index], values = ["new 0"]}
    rollfuzz.do "modify-to-new-op" {on = "other 15", op = "rf.e", types = [f32]}
    rollfuzz.do "inline-block" {on = "def 2", values = ["new 0"], index = 22}
    rollfuzz.do "modify-successor" {state = 2, index = 9}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i64, %b1_1: i64, %b1_2: index, %b1_3: i64, %b1_4: f32):
  %v1 = "rf.b"(%b1_1, %b1_3, %b1_0) <{fold = "constant-1"}> ({
  ^b2(%b2_0: f32):
  }) : (i64, i64, i64) -> (f32) loc("op1")
  %v2 = "rf.b"(%b1_0) <{state = 1}> : (i64) -> (f32) loc("op2")
  %v3 = "rf.a"(%b1_1, %b1_4, %b1_0, %v2) <{state = 3}> ({
  ^b3(%b3_0: i64):
    "rf.ret"() : () -> () loc("op4")
  }) {note = 3} : (i64, f32, i64, f32) -> (f32) loc("op3")
  %v5 = "builtin.unrealized_conversion_cast"(%v3, %v3) : (f32, f32) -> (i64) loc("op5")
  %v6 = "rf.b"() : () -> (index) loc("op6")
  %v7:5 = "rf.c"(%v6, %v6, %v6) : (index, index, index) -> (i64, f32, index, f32, f32) loc("op7")
  %v8:2 = "rf.e"(%v7#3) <{fold = "operands"}> ({
  ^b4(%b4_0: i64, %b4_1: i64, %b4_2: index):
    "rf.ret"() <{state = 3}> : () -> () loc("op9")
  }) {note = 2} : (f32) -> (f32, f32) loc("op8")
}) : () -> () loc("op0")
