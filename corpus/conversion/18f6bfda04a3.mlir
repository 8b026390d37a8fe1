rollfuzz.case version 1 attributes {listener, twin = "heap"} {
  rollfuzz.converter {i8 = [i32], index = [index, index, i8], target = "fails"}
  rollfuzz.converter {i8 = [i64, i8, i64]}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.top", benefit = 2, converter = 1, recursive} {
    rollfuzz.do "clone"
    rollfuzz.do "replace" {on = "def 1", values = ["operand 0"]}
    rollfuzz.do "convert" {op = "rf.b", state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", plain, rehearse = 7} {
    rollfuzz.do "erase-results" {on = "new 0"}
    rollfuzz.do "modify-operands" {on = "parent 1", state = 3, cancel}
    rollfuzz.do "erase" {on = "def 4"}
    rollfuzz.do "inline-block" {on = "other 1", at = "other 2", values = ["new 1"], index = 1}
    rollfuzz.do "create" {at = "parent 1", op = "rf.c", types = [i8, i32], index = 2}
    rollfuzz.do "convert-results"
    rollfuzz.do "forward" {index = 581}
    rollfuzz.do "remap" {at = "new 0", values = ["argument 0"]}
  }
  rollfuzz.pattern attributes {converter = 1, rehearse = 6} {
    rollfuzz.do "merge-blocks" {on = "other 0", values = ["new 1", "original 0", "scope 0", "new 0"], index = 12}
    rollfuzz.do "legalize-op" {on = "def 0"}
    rollfuzz.do "legalize-region" {index = 4}
    rollfuzz.do "merge-blocks" {on = "parent 3", values = ["piece 1"], index = 407}
    rollfuzz.do "modify-operands" {state = 1, values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 1} {
    rollfuzz.do "move-before" {on = "new 4"}
    rollfuzz.do "move-before" {on = "new 4"}
    rollfuzz.do "modify-successor"
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 1, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i8, %b1_2: i8, %b1_3: i8):
  %v1 = "rf.e"(%b1_0) <{state = 1}> : (i1) -> (i8) loc("op1")
  %v2 = "rf.e"() {note = 2} : () -> (i8) loc("op2")
  %v3 = "rf.a"() : () -> (i8) loc("op3")
  "rf.br"(%v2)[^b2, ^b4] : (i8) -> () loc("op4")
^b2(%b2_0: i8, %b2_1: i8):
  "rf.br"(%b2_0)[^b3] <{state = 3}> : (i8) -> () loc("op5")
^b3:
  "rf.ret"(%v2) : (i8) -> () loc("op6")
^b4(%b4_0: i1, %b4_1: i1, %b4_2: i1):
  %v7 = "rf.e"() <{state = 2}> : () -> (i8) loc("op7")
  "rf.ret"() : () -> () loc("op8")
}) : () -> () loc("op0")
