rollfuzz.case version 1 attributes {folding = "after-patterns", no_rollback, twin = "heap"} {
  rollfuzz.converter
  rollfuzz.converter {i1 = [i1, i1], index = [i32, i1, i1], keeps_odd}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 4} {
    rollfuzz.do "inline-block" {on = "def 2", values = ["scope 0"], index = 264}
    rollfuzz.do "move-after" {at = "user 0"}
    rollfuzz.do "modify-operands" {on = "parent 0", values = ["piece 0"]}
    rollfuzz.do "fail"
    rollfuzz.do "clone" {on = "def 0", at = "def 1"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "legalize-op" {on = "inner 0"}
    rollfuzz.do "replace-chosen-uses" {on = "new 6", values = ["new-value 1"], index = 8}
    rollfuzz.do "inline-block" {on = "user 1", at = "other 13", values = ["operand 1", "new 0"]}
    rollfuzz.do "modify-properties" {cancel}
    rollfuzz.do "erase-block" {state = 1, index = 24}
    rollfuzz.do "replace-multiple" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 0} {
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  %v1 = "rf.c"(%b1_0) : (i1) -> (index) loc("op1")
  %v2:2 = "builtin.unrealized_conversion_cast"(%b1_0, %b1_0) : (i1, i1) -> (index, i1) loc("op2")
  %v3 = "rf.b"(%v2#0, %v2#1) : (index, i1) -> (index) loc("op3")
  "rf.b"(%v2#0) ({
  ^b2(%b2_0: i1, %b2_1: i1):
    "rf.a"(%b2_0) {note = 1} : (i1) -> () loc("op5")
    "rf.ret"() <{state = 3}> : () -> () loc("op6")
  }) : (index) -> () loc("op4")
  %v7 = "rf.a"(%v3, %v3) : (index, index) -> (i32) loc("op7")
  %v8 = "rf.b"(%v2#1) ({
  ^b3(%b3_0: i32):
    %v9 = "rf.b"(%b3_0) ({
    ^b4(%b4_0: index, %b4_1: i32):
      "rf.ret"(%b4_1) : (i32) -> () loc("op10")
    }) : (i32) -> (index) loc("op9")
    "rf.ret"(%v9) : (index) -> () loc("op11")
  }) : (i1) -> (i1) loc("op8")
}) : () -> () loc("op0")
