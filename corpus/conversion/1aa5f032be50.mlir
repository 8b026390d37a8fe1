rollfuzz.case version 1 attributes {mode = "full", twin = "heap"} {
  rollfuzz.converter {index = [index, i1, index], style = "by-value"}
  rollfuzz.converter {index = [i32]}
  rollfuzz.converter {i1 = [index], style = "by-value"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state", veto_note}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, recursive} {
    rollfuzz.do "erase" {on = "other 1"}
    rollfuzz.do "convert-function" {on = "def 0", index = 4}
    rollfuzz.do "replace" {values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "modify-properties" {on = "other 7"}
    rollfuzz.do "legalize-region" {index = 365}
    rollfuzz.do "remap"
    rollfuzz.do "replace" {on = "user 0", values = ["operand 0"]}
    rollfuzz.do "modify-operands" {state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, recursive, rehearse = 1} {
    rollfuzz.do "move-block" {fold = "in-place", index = 4}
    rollfuzz.do "modify-successor" {on = "def 0", index = 2}
    rollfuzz.do "create" {at = "inner 0", op = "rf.c", types = [i32], values = ["scope 0"], index = 22}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "modify-successor" {index = 27}
    rollfuzz.do "remap" {at = "parent 0", values = ["operand 3", "operand 1"]}
    rollfuzz.do "remap" {values = ["operand 4", "piece 1"]}
    rollfuzz.do "erase"
    rollfuzz.do "replace" {on = "user 0", values = ["operand 4", "new 2", "operand 2", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i1, %b1_2: index):
  %v1 = "rf.b"(%b1_1, %b1_2) : (i1, index) -> (i1) loc("op1")
  %v2:7 = "rf.b"(%b1_0) : (i32) -> (i1, i1, i1, index, i32, index, i1) loc("op2")
  %v3 = "rf.e"(%b1_2) : (index) -> (i1) loc("op3")
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
