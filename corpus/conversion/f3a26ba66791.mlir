rollfuzz.case version 1 attributes {keep_casts, reconcile, twin = "reuse", reuse = "by-size", pass_over = 43284} {
  rollfuzz.converter {i32 = [i32, i64], i64 = [i32], style = "sparse"}
  rollfuzz.legality "rf.a" {is = "by-types", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", when = 3, converter = 0, rehearse = 2} {
    rollfuzz.do "replace-with-new" {types = [i1], values = ["new 1", "operand 2"]}
    rollfuzz.do "create" {op = "rf.e", state = 1, types = [i32, i32], values = ["operand 0"], index = 13}
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 0, recursive} {
    rollfuzz.do "convert-region" {values = ["operand 0", "scope 1", "new 1", "argument 0"], index = 124}
    rollfuzz.do "modify-to-new-op" {op = "rf.b", types = [index, i8]}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d", index = 2}
    rollfuzz.do "forward" {index = 8}
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  %v1 = "rf.a"(%b1_0, %b1_0, %b1_0) <{state = 3}> : (index, index, index) -> (index) loc("op1")
  %v2 = "rf.e"(%b1_0) : (index) -> (index) loc("op2")
  %v3 = "rf.e"(%b1_0, %b1_0, %b1_0, %b1_0) : (index, index, index, index) -> (index) loc("op3")
  %v4:2 = "rf.b"(%v2, %v2, %v2, %v2) : (index, index, index, index) -> (index, i1) loc("op4")
  %v5 = "rf.b"(%v4#0, %v4#1) {note = 3} : (index, i1) -> (index) loc("op5")
  "rf.a"(%v4#1, %v5, %v3) <{state = 2}> : (i1, index, index) -> () loc("op6")
  %v7 = "rf.b"(%v4#0, %v3) : (index, index) -> (i1) loc("op7")
}) : () -> () loc("op0")
