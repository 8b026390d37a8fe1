rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i8, index], index = [i8]}
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.br", benefit = 3, converter = 1, generates = "rf.b"} {
    rollfuzz.do "modify-to-new-block" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 1, generates = "rf.c", rehearse = 3} {
    rollfuzz.do "replace" {values = ["new-value 0", "scope 2"]}
    rollfuzz.do "modify-operands" {on = "new 0", values = ["operand 3"], cancel}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace" {on = "parent 1", values = ["operand 1", "operand 2", "scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "replace" {values = ["new 0", "argument 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", when = 2, converter = 0} {
    rollfuzz.do "modify-operands" {values = ["scope 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: index):
  %v1 = "rf.b"(%b1_0) <{state = 2}> {note = 3} : (index) -> (index) loc("op1")
  %v2:4 = "rf.a"(%b1_0) <{fold = "constant-0"}> : (index) -> (i8, index, index, i8) loc("op2")
  %v3 = "rf.a"(%v1, %v1, %v1) : (index, index, index) -> (index) loc("op3")
  "rf.br"(%v3)[^b2, ^b3, ^b4] : (index) -> () loc("op4")
^b2(%b2_0: index):
  "rf.ret"() : () -> () loc("op5")
^b3(%b3_0: index):
  "rf.ret"() : () -> () loc("op6")
^b4(%b4_0: i8, %b4_1: i8, %b4_2: i8):
  %v7 = "rf.a"(%b4_2, %b4_1, %b1_0) {note = 2} : (i8, i8, index) -> (i8) loc("op7")
  %v8:7 = "rf.a"(%b4_1) <{fold = "in-place"}> {note = 1} : (i8) -> (index, i8, i8, i8, i8, i8, index) loc("op8")
  "rf.ret"(%v8#0) <{state = 1}> : (index) -> () loc("op9")
}) : () -> () loc("op0")
