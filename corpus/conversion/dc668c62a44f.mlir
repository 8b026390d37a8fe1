rollfuzz.case version 1 attributes {listener, keep_casts, twin = "no-rollback"} {
  rollfuzz.converter {i1 = [index, i1, index], i8 = []}
  rollfuzz.legality "rf.b" {is = "by-state", recursive = "without-note"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.br", when = 1, converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.b", index = 22}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "replace-with-new" {types = [i8, i64, i1, i8, i8, i1, i8]}
  }
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "create" {op = "rf.d", types = [i8], values = ["operand 1"]}
    rollfuzz.do "create" {at = "inner 0", state = 1, types = [i8, i1, i1, i8, i8, i8, i1], values = ["new 0"], index = 406}
    rollfuzz.do "convert" {op = "rf.d", state = 1}
    rollfuzz.do "replace-multiple" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 0} {
    rollfuzz.do "create" {types = [i1], values = ["operand 0", "operand 3", "operand 1", "new 1"], index = 162}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "create" {op = "rf.d", state = 2, types = [i8], values = ["operand 0"]}
    rollfuzz.do "modify-operands" {on = "user 2", state = 2, values = ["new 1"]}
    rollfuzz.do "create" {op = "rf.d", types = [i8, i8], values = ["piece 1", "original 0"], index = 524}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0, rehearse = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  "rf.c"(%b1_0, %b1_0, %b1_0, %b1_0, %b1_0) {note = 2} : (i8, i8, i8, i8, i8) -> () loc("op1")
  "rf.br"()[^b2, ^b3] : () -> () loc("op2")
^b2(%b2_0: i8):
  "rf.ret"() : () -> () loc("op3")
^b3(%b3_0: i8):
  "rf.br"()[^b4] : () -> () loc("op4")
^b4:
  %v5:2 = "rf.a"() : () -> (i1, i8) loc("op5")
  %v6 = "rf.a"(%b1_0, %v5#0) {note = 2} : (i8, i1) -> (i8) loc("op6")
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
