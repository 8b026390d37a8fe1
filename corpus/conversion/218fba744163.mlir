rollfuzz.case version 1 attributes {reconcile, no_rollback, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i64 = [], target = "fails", style = "by-value"}
  rollfuzz.converter {i64 = [i64, i8]}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", when = 3, converter = 1, rehearse = 2} {
    rollfuzz.do "replace-multiple" {on = "def 1", values = ["new 4"]}
    rollfuzz.do "convert" {state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.func", benefit = 2, converter = 0} {
    rollfuzz.do "clone" {at = "other 10"}
    rollfuzz.do "modify-successor" {index = 11}
  }
  rollfuzz.pattern attributes {root = "rf.func", benefit = 3, converter = 1, asks} {
    rollfuzz.do "replace" {values = ["argument 1", "original 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0, rehearse = 2} {
    rollfuzz.do "modify-operands" {state = 1, values = ["new 1", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1} {
    rollfuzz.do "modify-to-new-op" {on = "new 1", op = "rf.d", types = [i64, i8]}
    rollfuzz.do "legalize-region" {on = "other 1", index = 22}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.c", values = ["new 0"]}
    rollfuzz.do "replace-multiple" {on = "other 7", values = ["piece 1"]}
    rollfuzz.do "merge-blocks" {values = ["original 0", "new 2", "new 1"], index = 418}
    rollfuzz.do "convert" {op = "rf.e", index = 3}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i8], values = ["scope 1", "scope 0", "piece 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.func", benefit = 3, converter = 0} {
    rollfuzz.do "replace" {on = "other 1"}
    rollfuzz.do "fail"
    rollfuzz.do "modify-two" {at = "user 0", state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func"} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1 = "rf.a"(%b1_0) <{state = 1}> : (f32) -> (i64) loc("op1")
  %v2 = "rf.b"(%b1_0, %b1_0) : (f32, f32) -> (i64) loc("op2")
  %v3:2 = "rf.b"(%v2, %v2, %v2) : (i64, i64, i64) -> (i64, i64) loc("op3")
  "rf.a"(%v3#1) <{state = 2}> : (i64) -> () loc("op4")
  %v5 = "rf.a"(%v3#1, %v3#0) {note = 3} : (i64, i64) -> (i64) loc("op5")
  %v6 = "rf.c"(%v5) : (i64) -> (i64) loc("op6")
  %v7 = "rf.a"(%v6) <{state = 2}> ({
  ^b2(%b2_0: i64, %b2_1: i64):
    %v8 = "rf.a"(%b2_0) : (i64) -> (f32) loc("op8")
    %v9 = "rf.e"(%v5, %v8) ({
    ^b3(%b3_0: index, %b3_1: i64, %b3_2: index):
    }) : (i64, f32) -> (index) loc("op9")
    %v10 = "rf.b"(%b2_0) : (i64) -> (f32) loc("op10")
  }) : (i64) -> (index) loc("op7")
  %v11:7 = "rf.a"() : () -> (i64, i64, index, i64, i64, index, index) loc("op11")
  %v12 = "rf.graph"(%v11#0) ({
  ^b4(%b4_0: i64, %b4_1: i64):
    %v13 = "rf.b"(%b4_1) <{state = 2}> : (i64) -> (index) loc("op13")
    %v14 = "rf.e"(%v2, %b4_0) : (i64, i64) -> (i64) loc("op14")
    "rf.ret"(%v14) : (i64) -> () loc("op15")
  }) : (i64) -> (i64) loc("op12")
  "rf.ret"() : () -> () loc("op16")
}) : () -> () loc("op0")
