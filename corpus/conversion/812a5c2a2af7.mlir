rollfuzz.case version 1 attributes {mode = "full", keep_casts, reconcile, twin = "heap"} {
  rollfuzz.converter {i64 = [i1], index = [], target = "fails"}
  rollfuzz.converter {i1 = [i32], index = [i1]}
  rollfuzz.fallback {dialect = "by-types", layered}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.a", pdl = "ranges", recursive} {
    rollfuzz.do "replace" {on = "def 6"}
    rollfuzz.do "move-before" {on = "new 1"}
    rollfuzz.do "modify-attribute" {index = 21}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert-function"
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: i1):
  "rf.a"(%b1_1, %b1_0, %b1_1) {note = 3} : (i1, index, i1) -> () loc("op1")
  "rf.b"(%b1_0) : (index) -> () loc("op2")
  "rf.ret"(%b1_1) <{state = 2}> : (i1) -> () loc("op3")
}) : () -> () loc("op0")
