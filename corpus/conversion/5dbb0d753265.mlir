rollfuzz.case version 1 attributes {mode = "full", folding = "after-patterns", keep_casts, reconcile, no_rollback, twin = "reuse", reuse = "by-size", pass_over = 49282} {
  rollfuzz.converter {i64 = [i8], f32 = [f32, i64]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {benefit = 4, converter = 0, one_to_one} {
    rollfuzz.do "replace-with-new" {on = "new 0", types = [f32, f32]}
    rollfuzz.do "modify-to-new-block" {index = 3}
    rollfuzz.do "replace-with-new" {state = 1, types = [i1, i1, f32, i64, f32, f32, f32, i8], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 2} {
    rollfuzz.do "replace" {on = "def 2", values = ["original 0"]}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, recursive} {
    rollfuzz.do "create" {state = 2, values = ["new-value 0"], index = 1}
    rollfuzz.do "replace-with-new" {values = ["argument 0", "scope 0", "new-value 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 1, benefit = 2} {
    rollfuzz.do "modify-to-new-block" {on = "def 0", index = 1}
    rollfuzz.do "erase"
    rollfuzz.do "modify-operands" {on = "other 3", values = ["piece 1", "new 5"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 2, types = [i1, i1], values = ["piece 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "modify-successor"
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: f32, %b1_1: i8):
  %v1:2 = "rf.b"(%b1_0) ({
  ^b2(%b2_0: f32):
    %v2 = "rf.b"(%b2_0) : (f32) -> (i1) loc("op2")
    "rf.d"(%v2, %v2) : (i1, i1) -> () loc("op3")
    "rf.ret"() : () -> () loc("op4")
  }) : (f32) -> (i8, i1) loc("op1")
  %v5 = "rf.e"(%v1#0) <{state = 2}> ({
  ^b3(%b3_0: f32):
    %v6 = "rf.a"(%v1#1, %v1#0) : (i1, i8) -> (i1) loc("op6")
    %v7 = "rf.b"(%b1_1) {note = 1} : (i8) -> (i8) loc("op7")
  }) : (i8) -> (f32) loc("op5")
  %v8:2 = "rf.b"(%v5) : (f32) -> (i8, f32) loc("op8")
  %v9 = "rf.a"(%v1#0, %v1#1) : (i8, i1) -> (f32) loc("op9")
  "rf.ret"(%v9) : (f32) -> () loc("op10")
}) : () -> () loc("op0")
