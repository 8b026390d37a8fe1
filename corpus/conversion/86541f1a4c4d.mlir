rollfuzz.case version 1 attributes {listener, keep_casts, reconcile, roots = 317} {
  rollfuzz.converter {i1 = [i1, i1], source = "fails"}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-types", recursive = "always"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, generates = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e", state = 2, index = 307}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, generates = "rf.c", rehearse = 5} {
    rollfuzz.do "create-block-with-builder-op" {types = [i1]}
    rollfuzz.do "convert" {op = "rf.const"}
    rollfuzz.do "replace" {values = ["operand 1"]}
    rollfuzz.do "modify-location" {on = "other 8", state = 2, fold = "constant-0", index = 11}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i8):
  %v1:2 = "rf.a"(%b1_0, %b1_0, %b1_0) <{state = 2}> {note = 3} : (i8, i8, i8) -> (i1, i1) loc("op1")
  "rf.br"(%b1_0)[^b2] : (i8) -> () loc("op2")
^b2(%b2_0: i1):
  %v3 = "rf.a"(%b1_0) : (i8) -> (i8) loc("op3")
  %v4 = "rf.b"(%v3, %b2_0) : (i8, i1) -> (index) loc("op4")
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
