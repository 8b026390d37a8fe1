rollfuzz.case version 1 attributes {mode = "full", listener, no_rollback, twin = "reuse", reuse = "one-class"} {
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create" {op = "rf.e", state = 1, fold = "operands", types = [i8, i8, i8, i64], values = ["new 0", "new-value 0"], index = 24}
    rollfuzz.do "inline-block" {on = "new 0", values = ["piece 1"]}
    rollfuzz.do "legalize-op" {on = "other 0"}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", rehearse = 1} {
    rollfuzz.do "erase" {on = "new 0"}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 2, benefit = 3} {
    rollfuzz.do "merge-blocks" {values = ["new 1"]}
    rollfuzz.do "replace" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {benefit = 4, one_to_one, rehearse = 4} {
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", types = [i64], index = 14}
    rollfuzz.do "move-before" {on = "new 0", at = "other 7"}
    rollfuzz.do "move-block" {index = 14}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "convert" {op = "rf.e", index = 5}
    rollfuzz.do "forward" {index = 1}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i64):
  %v1 = "rf.b"(%b1_1) {note = 3} : (i64) -> (i1) loc("op1")
  %v2 = "rf.a"() : () -> (i64) loc("op2")
  "rf.b"(%b1_0, %b1_0, %v2) <{state = 1}> : (i1, i1, i64) -> () loc("op3")
  %v4:2 = "rf.c"(%v2, %v2) : (i64, i64) -> (i1, i1) loc("op4")
  %v5 = "rf.a"(%v2) <{state = 1}> {note = 3} : (i64) -> (i1) loc("op5")
  %v6:6 = "rf.a"(%v4#0) : (i1) -> (i64, i1, i64, i1, i1, i64) loc("op6")
  %v7 = "rf.a"(%v5, %v6#0, %v6#0, %v4#0) {note = 3} : (i1, i64, i64, i1) -> (i1) loc("op7")
  %v8 = "rf.b"(%v6#1, %v6#0, %v7) : (i1, i64, i1) -> (i1) loc("op8")
  %v9:6 = "rf.b"(%v8) : (i1) -> (i64, i1, i1, i64, i1, i1) loc("op9")
}) : () -> () loc("op0")
