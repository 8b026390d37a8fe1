rollfuzz.case version 1 attributes {mode = "full", twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i8 = [i8, i8, i8], target = "fails", style = "by-value"}
  rollfuzz.converter
  rollfuzz.converter {target = "fails"}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state", veto_note}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.br", converter = 2, generates = "rf.b", also_generates = "rf.d"} {
    rollfuzz.do "modify-properties" {on = "new 1", cancel}
    rollfuzz.do "create" {op = "rf.d", types = [i8, i8], values = ["scope 2"], index = 537}
    rollfuzz.do "clone" {at = "other 13"}
    rollfuzz.do "replace-with-new" {op = "rf.e"}
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [i8]}
  }
  rollfuzz.pattern attributes {root = "rf.br", when = 1, converter = 0, generates = "rf.c"} {
    rollfuzz.do "remap" {at = "parent 0", values = ["new 0", "operand 3", "original 3"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i8, i8], values = ["new 0", "operand 0", "new 4"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.a"} {
    rollfuzz.do "split-block"
    rollfuzz.do "erase-results" {index = 243}
    rollfuzz.do "erase" {on = "other 6"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 2, generates = "rf.a"} {
    rollfuzz.do "flatten-region"
    rollfuzz.do "replace-multiple" {on = "parent 1", values = ["new 3"]}
    rollfuzz.do "erase-block" {state = 3, index = 513}
    rollfuzz.do "modify-successor" {on = "new 0", cancel}
    rollfuzz.do "modify-to-new-op" {on = "other 12", op = "rf.d", types = [i8]}
    rollfuzz.do "forward" {index = 576}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create" {op = "rf.d", types = [i8], values = ["new 1", "new 1"], index = 10}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1} {
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0, rehearse = 5} {
    rollfuzz.do "modify-properties"
    rollfuzz.do "create" {op = "rf.d", types = [i8, i8], values = ["scope 2"]}
    rollfuzz.do "move-before"
    rollfuzz.do "convert" {op = "rf.graph", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0) : (i8, i8, i8, i8) -> (i8) loc("op1")
  "rf.c"(%v1, %v1, %v1) <{state = 2}> : (i8, i8, i8) -> () loc("op2")
  "rf.br"()[^b2] <{state = 3}> : () -> () loc("op3")
^b2(%b2_0: i8, %b2_1: i8, %b2_2: i8):
  %v4 = "rf.e"(%b2_0) <{state = 3}> : (i8) -> (i8) loc("op4")
  %v5 = "rf.a"(%b2_1) : (i8) -> (i8) loc("op5")
  "rf.ret"() <{state = 2}> : () -> () loc("op6")
}) : () -> () loc("op0")
