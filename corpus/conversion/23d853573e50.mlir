rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter {i64 = [i64, index, i64], index = "fails", style = "sparse"}
  rollfuzz.legality "rf.c" {is = "illegal", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "by-state", veto_note}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state", veto_note}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state", veto_note}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, plain} {
    rollfuzz.do "legalize-op"
    rollfuzz.do "replace-multiple" {on = "new 1", values = ["operand 0", "new 0"]}
    rollfuzz.do "modify-to-new-op" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, converter = 0, asks, rehearse = 0} {
    rollfuzz.do "replace-multiple" {values = ["operand 1", "new 1", "operand 1", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, asks, rehearse = 3} {
    rollfuzz.do "create" {op = "rf.e", types = [i64], index = 7}
    rollfuzz.do "merge-blocks" {on = "new 3", values = ["argument 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: index):
  %v1 = "rf.a"(%b1_0) <{state = 1}> : (index) -> (i64) loc("op1")
  %v2 = "rf.e"(%v1) {note = 1} : (i64) -> (index) loc("op2")
  %v3:7 = "rf.b"(%v1, %v2) <{state = 2}> {note = 2} : (i64, index) -> (index, i64, i64, index, i64, index, i64) loc("op3")
  %v4 = "rf.b"(%v3#3) : (index) -> (i64) loc("op4")
  %v5 = "rf.b"(%v4, %v3#4) {note = 1} : (i64, i64) -> (index) loc("op5")
}) : () -> () loc("op0")
