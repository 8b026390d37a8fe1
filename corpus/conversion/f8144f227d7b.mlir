rollfuzz.case version 1 attributes {folding = "after-patterns", listener, detached, reconcile, no_rollback, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i64 = [index], index = [index, index]}
  rollfuzz.converter {i64 = [index], index = [i64, index]}
  rollfuzz.fallback {dialect = "illegal", layered}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, rehearse = 2} {
    rollfuzz.do "modify-properties"
    rollfuzz.do "create" {at = "other 0", op = "rf.c", types = [i64], values = ["new-value 6"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 5} {
    rollfuzz.do "split-block" {fold = "constant-1"}
    rollfuzz.do "move-before" {at = "user 0"}
    rollfuzz.do "modify-properties" {state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1, generates = "rf.e"} {
    rollfuzz.do "replace-multiple" {on = "parent 5"}
    rollfuzz.do "modify-two" {at = "other 0", index = 16}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.d", index = 4}
    rollfuzz.do "erase-results" {on = "new 3", index = 6}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: index):
  %v1 = "rf.a"(%b1_0, %b1_0) <{state = 2}> : (i64, i64) -> (index) loc("op1")
  %v2 = "rf.b"(%b1_0, %b1_1) : (i64, index) -> (index) loc("op2")
  %v3:2 = "rf.e"(%v2, %v2) : (index, index) -> (index, i64) loc("op3")
  %v4 = "rf.a"(%v3#1) : (i64) -> (i64) loc("op4")
  %v5 = "rf.b"(%b1_1, %b1_1, %v4) {note = 3} : (index, index, i64) -> (index) loc("op5")
  %v6:2 = "rf.c"(%v5) ({
  ^b2(%b2_0: index, %b2_1: i64, %b2_2: index):
    "rf.ret"(%b2_1) : (i64) -> () loc("op7")
  }) {note = 3} : (index) -> (i64, index) loc("op6")
  "rf.br"()[^b3, ^b4, ^b5] <{state = 1}> : () -> () loc("op8")
^b3(%b3_0: index, %b3_1: i1):
  "rf.e"(%b1_1, %v1, %b3_1) : (index, index, i1) -> () loc("op9")
  %v10:2 = "rf.b"() : () -> (i64, index) loc("op10")
  %v11 = "rf.a"(%v3#0, %v10#0, %b1_0) : (index, i64, i64) -> (index) loc("op11")
  "rf.ret"() <{state = 2}> : () -> () loc("op12")
^b4:
  "rf.ret"(%v6#0) : (i64) -> () loc("op13")
^b5(%b5_0: i64):
  %v14:2 = "rf.a"(%v2) : (index) -> (i1, index) loc("op14")
  %v15 = "rf.a"() <{state = 3}> : () -> (index) loc("op15")
  %v16:6 = "rf.e"(%b1_0, %v1) : (i64, index) -> (i1, i64, index, i64, i1, index) loc("op16")
  "rf.b"(%v16#0, %v16#5, %v16#1, %v16#0) <{state = 1}> : (i1, index, i64, i1) -> () loc("op17")
  %v18 = "rf.e"(%v16#3, %v1) : (i64, index) -> (index) loc("op18")
  "rf.ret"() : () -> () loc("op19")
}) : () -> () loc("op0")
