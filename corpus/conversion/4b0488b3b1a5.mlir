rollfuzz.case version 1 attributes {mode = "full", folding = "after-patterns", listener, reconcile, twin = "no-rollback"} {
  rollfuzz.converter {i32 = [i32, index]}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-state", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types", veto_note}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.const", converter = 1, generates = "rf.e", also_generates = "rf.d", rehearse = 4} {
    rollfuzz.do "convert-signature" {on = "new 0", types = [i32], values = ["operand 2", "operand 0", "operand 1"]}
    rollfuzz.do "create-with-builder-block" {op = "rf.e", types = [index, index], values = ["scope 0"]}
    rollfuzz.do "modify-successor" {state = 3, index = 536}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 2, converter = 1, generates = "rf.a"} {
    rollfuzz.do "modify-properties" {state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.const", benefit = 2, converter = 0, recursive, generates = "rf.e", also_generates = "rf.b"} {
    rollfuzz.do "erase-results"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.e"} {
    rollfuzz.do "modify-attribute" {on = "other 4"}
    rollfuzz.do "forward" {index = 13}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "forward" {index = 34}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  %v1 = "rf.b"(%b1_0, %b1_0, %b1_0, %b1_0) <{state = 3}> {note = 3} : (index, index, index, index) -> (i32) loc("op1")
  %v2 = "rf.const"() : () -> (i32) loc("op2")
  %v3 = "rf.a"(%v1) : (i32) -> (index) loc("op3")
  %v4 = "rf.c"(%v3, %v2, %v3, %b1_0, %v2, %b1_0) ({
  ^b2(%b2_0: index):
  }) : (index, i32, index, index, i32, index) -> (i32) loc("op4")
  "rf.ret"(%v4) <{state = 3}> : (i32) -> () loc("op5")
}) : () -> () loc("op0")
