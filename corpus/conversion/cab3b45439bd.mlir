rollfuzz.case version 1 attributes {no_rollback, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i8 = [i1, i8], target = "fails", style = "sparse"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, rehearse = 3} {
    rollfuzz.do "replace-multiple" {on = "new 0", values = ["new 1", "operand 1", "scope 0"]}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, one_to_one} {
    rollfuzz.do "convert-region" {types = [i8], values = ["new-value 2"], index = 1}
    rollfuzz.do "replace-with-new" {state = 2, types = [i1], values = ["operand 0"]}
    rollfuzz.do "move-before" {on = "inner 0"}
    rollfuzz.do "replace" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, generates = "rf.a"} {
    rollfuzz.do "move-before"
    rollfuzz.do "create" {op = "rf.c", types = [i8, i1], values = ["operand 0", "operand 0"], index = 65}
    rollfuzz.do "modify-to-new-op" {op = "rf.d", state = 3, types = [i8, i1]}
    rollfuzz.do "replace" {values = ["argument 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 0} {
    rollfuzz.do "convert-signature" {on = "new 0", types = [i1], values = ["operand 1", "operand 1"]}
    rollfuzz.do "inline-region" {on = "user 1", index = 11}
    rollfuzz.do "inline-region" {on = "other 2", at = "parent 0"}
    rollfuzz.do "replace-uses"
    rollfuzz.do "replace-multiple"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i1, %b1_1: i1, %b1_2: i8):
  %v1 = "rf.b"(%b1_0, %b1_1, %b1_0, %b1_0, %b1_0) : (i1, i1, i1, i1, i1) -> (i1) loc("op1")
  %v2 = "rf.b"() : () -> (i8) loc("op2")
  %v3 = "rf.b"(%v2) {note = 3} : (i8) -> (i8) loc("op3")
  "rf.ret"() <{state = 2}> : () -> () loc("op4")
}) : () -> () loc("op0")
