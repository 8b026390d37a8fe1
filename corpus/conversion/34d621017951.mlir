rollfuzz.case version 1 attributes {folding = "after-patterns", keep_casts, no_rollback, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i1 = "fails", i8 = [i32]}
  rollfuzz.converter {index = [index, i32, i8], keeps_odd}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, asks} {
    rollfuzz.do "replace" {on = "def 3", values = ["operand 0"]}
    rollfuzz.do "split-block"
    rollfuzz.do "create" {at = "new 0", op = "rf.e", types = [index], values = ["operand 4"], index = 2}
    rollfuzz.do "replace-with-new" {on = "other 7", values = ["new 0", "scope 1", "scope 2", "scope 0"]}
    rollfuzz.do "convert" {op = "rf.d", index = 264}
    rollfuzz.do "create-or-fold" {at = "new 0", op = "rf.d", state = 1, types = [i1, i32]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i32, %b1_1: i32):
  %v1 = "rf.d"(%b1_1, %b1_0) <{state = 3}> : (i32, i32) -> (i8) loc("op1")
  %v2:2 = "rf.graph"() ({
  ^b2(%b2_0: i1, %b2_1: i8):
    %v3 = "rf.a"(%b1_1, %b1_1, %b1_1) : (i32, i32, i32) -> (i8) loc("op3")
    %v4 = "rf.graph"(%b2_0, %b2_0, %b1_0, %v4) <{state = 2}> ({
    ^b3(%b3_0: index, %b3_1: i32, %b3_2: i32):
      %v5 = "rf.a"(%b3_1) : (i32) -> (i1) loc("op5")
      "rf.ret"() : () -> () loc("op6")
    }) : (i1, i1, i32, i8) -> (i8) loc("op4")
    "rf.ret"() : () -> () loc("op7")
  }) : () -> (i1, i8) loc("op2")
  %v8:6 = "rf.a"(%v2#0) <{state = 3}> : (i1) -> (i8, i1, i32, i1, index, i32) loc("op8")
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
