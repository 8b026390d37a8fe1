rollfuzz.case version 1 attributes {mode = "full", twin = "heap"} {
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 2} {
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [index, i8]}
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [index, i8]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 0, rehearse = 2} {
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 2} {
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [index]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 0, rehearse = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "create-block" {types = [i8, i64]}
    rollfuzz.do "create" {op = "rf.d", types = [i64, index]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert-signature" {on = "user 4", types = [i64, i64], values = ["scope 0"], index = 588}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.c"(%b1_0) <{fold = "operands", state = 1}> : (i64) -> (i8) loc("op1")
  "rf.br"()[^b2] : () -> () loc("op2")
^b2(%b2_0: i64):
  %v3 = "rf.b"(%b1_0) <{state = 1}> ({
  ^b3(%b3_0: i64, %b3_1: index):
    "rf.ret"() : () -> () loc("op4")
  }) {note = 3} : (i64) -> (index) loc("op3")
  "rf.ret"(%v3) <{state = 3}> : (index) -> () loc("op5")
}) : () -> () loc("op0")
