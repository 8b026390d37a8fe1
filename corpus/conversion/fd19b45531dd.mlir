rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.converter {index = [index, i8]}
  rollfuzz.converter {index = []}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "move-block" {at = "def 1"}
    rollfuzz.do "convert-signature" {types = [index, index], values = ["new 0", "operand 0"], index = 7}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, asks} {
    rollfuzz.do "convert-results"
    rollfuzz.do "modify-attribute"
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: index):
  %v1 = "rf.c"(%b1_0, %b1_1) : (i8, index) -> (index) loc("op1")
  %v2:2 = "rf.a"(%b1_1) ({
  ^b2(%b2_0: i8):
    %v3 = "rf.d"(%b2_0) : (i8) -> (index) loc("op3")
    %v4 = "rf.a"(%b2_0, %v1, %b2_0) <{state = 1}> : (i8, index, i8) -> (index) loc("op4")
    "rf.ret"(%v1) : (index) -> () loc("op5")
  }, {
  ^b3(%b3_0: index, %b3_1: i8):
    %v6 = "rf.a"(%b1_0, %b1_1, %b3_1, %b1_1) : (i8, index, i8, index) -> (i8) loc("op6")
    %v7 = "rf.b"() : () -> (index) loc("op7")
    "rf.a"(%v7, %v7) {note = 1} : (index, index) -> () loc("op8")
    %v9 = "rf.b"(%v6, %v6, %b1_0) ({
    ^b4(%b4_0: index):
    }) {note = 1} : (i8, i8, i8) -> (i8) loc("op9")
    %v10 = "rf.c"(%v9) : (i8) -> (index) loc("op10")
    "rf.ret"(%v10) : (index) -> () loc("op11")
  }) : (index) -> (index, index) loc("op2")
  %v12:2 = "rf.b"(%v2#1, %v1, %v2#0) : (index, index, index) -> (i8, index) loc("op12")
  "rf.ret"(%v2#1) : (index) -> () loc("op13")
}) : () -> () loc("op0")
