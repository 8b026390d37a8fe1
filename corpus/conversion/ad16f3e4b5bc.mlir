rollfuzz.case version 1 attributes {detached, twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i8, i8]}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.c", converter = 1, rehearse = 1} {
    rollfuzz.do "modify-operands" {on = "parent 0", state = 3, values = ["new 2"], cancel}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 3, rehearse = 3} {
    rollfuzz.do "convert-signature" {types = [i8, i8], values = ["new 0", "scope 2"], index = 3}
    rollfuzz.do "modify-two" {index = 158, cancel}
    rollfuzz.do "split-block" {state = 2}
    rollfuzz.do "create" {op = "rf.c", types = [i8], values = ["operand 1", "scope 0"], index = 13}
    rollfuzz.do "modify-successor"
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1} {
    rollfuzz.do "create" {op = "rf.e", types = [i8], values = ["new 3"], index = 3}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i8, %b1_2: i8, %b1_3: i8):
  %v1 = "rf.c"() ({
  ^b2(%b2_0: i8):
    "rf.br"()[^b3, ^b4] : () -> () loc("op2")
  ^b3(%b3_0: i8):
    "rf.ret"(%b3_0) : (i8) -> () loc("op3")
  ^b4(%b4_0: i8):
    "rf.br"()[^b5] : () -> () loc("op4")
  ^b5(%b5_0: i8, %b5_1: i8, %b5_2: i8, %b5_3: i8):
    "rf.ret"() : () -> () loc("op5")
  }) {note = 1} : () -> (i8) loc("op1")
  %v6 = "rf.b"() : () -> (i8) loc("op6")
  "rf.br"()[^b6] <{state = 1}> : () -> () loc("op7")
^b6(%b6_0: i8):
  %v8:2 = "rf.b"(%v1) : (i8) -> (i8, i8) loc("op8")
  "rf.br"()[^b7] : () -> () loc("op9")
^b7(%b7_0: i8, %b7_1: i8, %b7_2: i8):
  "rf.br"()[^b8] : () -> () loc("op10")
^b8(%b8_0: i8):
  "rf.ret"() : () -> () loc("op11")
}) : () -> () loc("op0")
