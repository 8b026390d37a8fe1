rollfuzz.case version 1 attributes {mode = "full", twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter
  rollfuzz.converter {i8 = [i1, i8]}
  rollfuzz.converter {i1 = [i1, i1], i8 = [i1, i1, i8]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, converter = 1} {
    rollfuzz.do "modify-successor" {on = "user 0"}
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i8, i8], values = ["new 0", "new 0", "new 0", "new 0"]}
  }
  rollfuzz.pattern attributes {benefit = 4} {
    rollfuzz.do "merge-blocks" {on = "parent 2", values = ["new 0"], index = 266}
    rollfuzz.do "replace-multiple" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 2} {
    rollfuzz.do "convert" {op = "rf.d", index = 15}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 0} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, converter = 0} {
    rollfuzz.do "replace-with-new" {on = "other 0", op = "rf.graph", values = ["operand 1", "new 1"]}
    rollfuzz.do "modify-successor" {on = "new 0", state = 2}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i1, i8], values = ["new 1"]}
    rollfuzz.do "convert" {op = "rf.e", index = 596}
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i1], values = ["operand 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i8, %b1_2: i8, %b1_3: i8):
  %v1 = "rf.e"(%b1_0) <{state = 1}> : (i1) -> (i8) loc("op1")
  %v2 = "rf.e"() {note = 2} : () -> (i8) loc("op2")
  %v3 = "rf.a"() : () -> (i8) loc("op3")
  "rf.br"(%v2)[^b2, ^b4] : (i8) -> () loc("op4")
^b2(%b2_0: i8, %b2_1: i8):
  "rf.br"()[^b3] : () -> () loc("op5")
^b3:
  "rf.ret"(%v2) : (i8) -> () loc("op6")
^b4(%b4_0: i1, %b4_1: i1, %b4_2: i1):
  %v7 = "rf.e"() <{state = 2}> : () -> (i8) loc("op7")
  "rf.ret"() : () -> () loc("op8")
}) : () -> () loc("op0")
