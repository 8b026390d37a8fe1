rollfuzz.case version 1 attributes {listener, label_casts, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i1 = [index], index = [i1], keeps_odd}
  rollfuzz.converter {index = [i32, i1]}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state", veto_note}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, pdl = "singles"} {
    rollfuzz.do "replace-multiple" {values = ["scope 0"]}
    rollfuzz.do "move-block" {on = "user 1", state = 1, index = 4}
    rollfuzz.do "modify-operands" {on = "user 0", state = 1, values = ["scope 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 1} {
    rollfuzz.do "replace-with-new" {on = "other 14", op = "rf.e", types = [index, i1], values = ["new 0", "operand 0"]}
    rollfuzz.do "modify-properties" {on = "inner 1", cancel}
    rollfuzz.do "replace-with-new" {on = "other 3", op = "rf.d", types = [f32], values = ["new 0"]}
    rollfuzz.do "create" {at = "def 1", op = "rf.e", types = [f32], values = ["new-value 1"]}
    rollfuzz.do "modify-operands" {on = "other 7", values = ["argument 2"]}
    rollfuzz.do "convert" {op = "rf.b", index = 505}
    rollfuzz.do "replace" {on = "other 10", values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", plain, rehearse = 4} {
    rollfuzz.do "create" {at = "new 1", op = "rf.d", values = ["new 1", "operand 1"], index = 2}
    rollfuzz.do "modify-properties" {on = "inner 0", state = 2}
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, one_to_one, recursive, rehearse = 3} {
    rollfuzz.do "modify-successor" {on = "def 0", state = 3, index = 587}
    rollfuzz.do "modify-properties" {state = 3}
  }
  rollfuzz.pattern attributes {converter = 1, asks} {
    rollfuzz.do "merge-blocks" {values = ["piece 0", "new 0", "new-value 0"], index = 1}
    rollfuzz.do "replace-multiple"
    rollfuzz.do "modify-two" {on = "other 7", state = 1, fold = "constant-1", index = 23, cancel}
    rollfuzz.do "create" {op = "rf.e", types = [f32], values = ["new 3", "new 2"], index = 22}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.a"(%b1_0) ({
    %v2 = "rf.c"(%b1_0, %b1_0) <{state = 1}> : (i64, i64) -> (i1) loc("op2")
    %v3 = "rf.d"(%v2) : (i1) -> (f32) loc("op3")
    %v4:2 = "rf.a"(%v2, %v2, %b1_0, %v2) : (i1, i1, i64, i1) -> (i1, i1) loc("op4")
    %v5:6 = "rf.a"(%v4#0, %v4#0, %b1_0) : (i1, i1, i64) -> (i64, i1, f32, f32, i64, i64) loc("op5")
    %v6 = "rf.b"(%v5#1, %v5#0, %v5#0) <{state = 1}> : (i1, i64, i64) -> (i1) loc("op6")
    "rf.ret"() : () -> () loc("op7")
  }) {note = 2} : (i64) -> (i64) loc("op1")
  %v8 = "rf.b"(%v1, %v1, %v1) : (i64, i64, i64) -> (f32) loc("op8")
  %v9:2 = "rf.b"(%v8) : (f32) -> (i64, i64) loc("op9")
  %v10:2 = "rf.a"(%v8) : (f32) -> (f32, i64) loc("op10")
  %v11:7 = "rf.a"(%b1_0, %v9#1) : (i64, i64) -> (i1, i64, f32, f32, f32, i64, i64) loc("op11")
  "rf.ret"(%v11#0) : (i1) -> () loc("op12")
}) : () -> () loc("op0")
