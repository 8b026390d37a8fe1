rollfuzz.case version 1 attributes {mode = "full", twin = "heap"} {
  rollfuzz.converter {f32 = [index, index, i8]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-state", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "merge-blocks" {on = "new 2"}
    rollfuzz.do "modify-to-new-op" {types = [f32]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.b"} {
    rollfuzz.do "legalize-op" {on = "new 1"}
    rollfuzz.do "modify-operands" {values = ["operand 0", "scope 0", "operand 1", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "move-block" {on = "new 1", state = 2}
    rollfuzz.do "convert-region" {on = "def 0", types = [i8, index], values = ["new 0", "operand 2"], index = 1}
    rollfuzz.do "modify-operands" {state = 1, values = ["new 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.a"(%b1_0) : (i8) -> (i8) loc("op1")
  "rf.e"(%b1_0) {note = 2} : (i8) -> () loc("op2")
  %v3 = "rf.d"(%b1_0) : (i8) -> (f32) loc("op3")
  %v4:2 = "rf.c"(%b1_0, %b1_0) : (i8, i8) -> (index, index) loc("op4")
  "rf.a"(%v4#0, %v4#1) : (index, index) -> () loc("op5")
  %v6 = "rf.b"(%v4#1, %v1) <{state = 3}> : (index, i8) -> (i8) loc("op6")
  "rf.b"(%v6, %b1_0) {note = 2} : (i8, i8) -> () loc("op7")
  "rf.b"(%v4#0, %v4#1, %v6) {note = 1} : (index, index, i8) -> () loc("op8")
  "rf.ret"(%v6) : (i8) -> () loc("op9")
}) : () -> () loc("op0")
