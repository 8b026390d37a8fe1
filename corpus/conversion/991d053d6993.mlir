rollfuzz.case version 1 attributes {keep_casts, reconcile} {
  rollfuzz.converter {i64 = [index, i64], index = [i64], style = "sparse"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, asks, rehearse = 1} {
    rollfuzz.do "replace" {on = "new 1"}
    rollfuzz.do "convert" {index = 11}
    rollfuzz.do "clone" {on = "new 1", at = "other 5"}
    rollfuzz.do "replace-with-new" {op = "rf.e", fold = "constant-1", types = [i64], values = ["piece 0", "scope 3", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 3} {
    rollfuzz.do "move-before" {on = "new 1"}
    rollfuzz.do "replace-with-new" {op = "rf.c", state = 2, types = [i64], values = ["operand 2", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "modify-operands" {on = "def 1", fold = "in-place", values = ["new 2", "new 6"], cancel}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1:2 = "rf.a"() <{state = 2}> : () -> (index, i8) loc("op1")
  %v2:5 = "rf.c"(%v1#0) <{fold = "operands"}> {note = 2} : (index) -> (i8, i64, i64, i64, index) loc("op2")
  %v3 = "rf.a"(%v2#4, %v2#0, %v2#0) : (index, i8, i8) -> (i64) loc("op3")
  %v4 = "rf.d"(%v3, %v2#2, %v2#0) <{fold = "operands"}> : (i64, i64, i8) -> (i64) loc("op4")
  %v5:5 = "rf.a"(%v2#0, %v4) : (i8, i64) -> (i8, i64, index, i8, index) loc("op5")
  %v6 = "rf.b"(%v2#3) {note = 1} : (i64) -> (i8) loc("op6")
  %v7:6 = "rf.a"(%v6) <{state = 1}> : (i8) -> (i64, i64, index, i8, i8, i64) loc("op7")
  %v8 = "rf.b"(%v7#3) <{fold = "constant-0"}> : (i8) -> (i64) loc("op8")
}) : () -> () loc("op0")
