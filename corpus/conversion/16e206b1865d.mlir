rollfuzz.case version 1 attributes {mode = "analysis", folding = "after-patterns", no_rollback, no_sets, roots = 41008, twin = "reuse", reuse = "aimed", pass_over = 16646} {
  rollfuzz.converter {i8 = [i1]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-state", recursive = "without-note"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {root = "rf.a", recursive, generates = "rf.a"} {
    rollfuzz.do "modify-operands" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, generates = "rf.e"} {
    rollfuzz.do "forward" {index = 21}
    rollfuzz.do "create-block" {types = [i1]}
    rollfuzz.do "inline-region" {at = "other 12"}
    rollfuzz.do "modify-operands" {values = ["new 2"]}
    rollfuzz.do "create-or-fold" {op = "rf.e", types = [i1], values = ["new 0", "argument 0"]}
    rollfuzz.do "modify-successor" {on = "user 2", index = 455, cancel}
    rollfuzz.do "forward" {index = 23}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 1, rehearse = 5} {
    rollfuzz.do "replace-multiple" {values = ["new 4"]}
    rollfuzz.do "replace-chosen-uses" {on = "new 1", values = ["operand 0", "new 0"]}
    rollfuzz.do "replace-chosen-uses" {values = ["operand 2", "new 0", "operand 1", "original 0"]}
    rollfuzz.do "forward" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, generates = "rf.d"} {
    rollfuzz.do "modify-attribute" {on = "def 0", fold = "unbuildable"}
    rollfuzz.do "replace-multiple"
  }
  rollfuzz.pattern attributes {root = "rf.b", one_to_one, generates = "rf.b"} {
    rollfuzz.do "erase"
    rollfuzz.do "forward" {index = 14}
  }
  rollfuzz.pattern attributes {root = "rf.b", generates = "rf.a", also_generates = "rf.e", rehearse = 1} {
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i8, %b1_1: i8):
  "rf.b"(%b1_1, %b1_0, %b1_1, %b1_0) : (i8, i8, i8, i8) -> () loc("op1")
  %v2 = "rf.b"(%b1_1, %b1_1, %b1_1, %b1_0) : (i8, i8, i8, i8) -> (i1) loc("op2")
  %v3 = "rf.a"(%v2, %b1_1) <{state = 3}> : (i1, i8) -> (i1) loc("op3")
  %v4 = "rf.c"(%v2) <{state = 3}> {note = 1} : (i1) -> (i8) loc("op4")
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
