rollfuzz.case version 1 attributes {listener, no_rollback, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i32 = [index, i32, i32], index = [index, index], target = "fails"}
  rollfuzz.legality "rf.a" {is = "by-state", recursive = "without-note"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "modify-successor" {on = "def 6", index = 1}
    rollfuzz.do "convert-signature" {values = ["argument 0"], index = 7}
    rollfuzz.do "modify-successor" {on = "inner 0", index = 311}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "convert-signature" {on = "inner 0", types = [index], values = ["argument 1", "operand 4", "original 0", "operand 0"], index = 3}
    rollfuzz.do "clone" {on = "other 6", at = "other 0"}
    rollfuzz.do "replace" {values = ["original 2", "operand 0"]}
    rollfuzz.do "convert-signature" {types = [i32], index = 419}
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  %v1 = "rf.b"(%b1_0) ({
  ^b2(%b2_0: i32):
    "rf.ret"() : () -> () loc("op2")
  }) {note = 1} : (index) -> (index) loc("op1")
  "rf.br"()[^b3, ^b4] : () -> () loc("op3")
^b3(%b3_0: index):
  "rf.ret"() <{state = 3}> : () -> () loc("op4")
^b4:
  %v5 = "rf.b"(%b1_0) ({
  ^b5(%b5_0: index):
    "rf.br"(%b5_0)[^b6, ^b8] : (index) -> () loc("op6")
  ^b6(%b6_0: i32, %b6_1: index):
    "rf.br"(%b6_1)[^b7] : (index) -> () loc("op7")
  ^b7(%b7_0: index, %b7_1: i32, %b7_2: index):
    "rf.ret"() : () -> () loc("op8")
  ^b8(%b8_0: index):
    "rf.ret"() : () -> () loc("op9")
  }, {
  ^b9(%b9_0: i32):
    "rf.br"()[^b10] : () -> () loc("op10")
  ^b10(%b10_0: index):
    "rf.br"()[^b11] : () -> () loc("op11")
  ^b11:
    "rf.ret"() : () -> () loc("op12")
  }) {note = 2} : (index) -> (index) loc("op5")
  "rf.ret"() : () -> () loc("op13")
}) : () -> () loc("op0")
