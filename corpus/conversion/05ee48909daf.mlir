rollfuzz.case version 1 attributes {mode = "analysis", listener, roots = 37936} {
  rollfuzz.converter
  rollfuzz.converter {index = []}
  rollfuzz.converter {style = "sparse"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {benefit = 4, converter = 2, generates = "rf.b", also_generates = "rf.a"} {
    rollfuzz.do "modify-to-new-op" {on = "def 0", op = "rf.d", state = 1, types = [index, index]}
    rollfuzz.do "modify-operands" {on = "new 3", values = ["new 1"], cancel}
    rollfuzz.do "replace-uses" {values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 1} {
    rollfuzz.do "clone-region" {on = "parent 0", index = 204}
    rollfuzz.do "erase-block" {on = "other 13", state = 3, index = 463}
    rollfuzz.do "modify-location" {index = 19}
  }
}
"rf.top"() <{state = 2}> ({
  %v1:6 = "rf.b"() : () -> (index, index, index, index, index, index) loc("op1")
  "rf.func"() ({
  ^b2(%b2_0: index, %b2_1: index):
  }) {function_type = (index, index) -> (index), sym_name = "f"} : () -> () loc("op2")
  %v3 = "rf.b"(%v1#0) ({
  ^b3(%b3_0: index):
    "rf.func"() ({
    ^b4(%b4_0: index):
      %v5:2 = "rf.a"(%b4_0) : (index) -> (index, index) loc("op5")
      "rf.br"(%b4_0)[^b5] : (index) -> () loc("op6")
    ^b5(%b5_0: index):
      %v7 = "rf.e"(%b4_0, %b4_0, %b5_0) : (index, index, index) -> (index) loc("op7")
      "rf.ret"() : () -> () loc("op8")
    }) {function_type = (index) -> (index, index, index), sym_name = "f"} : () -> () loc("op4")
  }) : (index) -> (index) loc("op3")
  "rf.a"(%v3, %v3) {note = 2} : (index, index) -> () loc("op9")
  %v10:8 = "rf.d"(%v1#0, %v1#3, %v3, %v1#1, %v1#0, %v3) : (index, index, index, index, index, index) -> (index, index, index, index, index, index, index, index) loc("op10")
  %v11 = "rf.e"(%v10#2) : (index) -> (index) loc("op11")
  "rf.a"(%v10#1, %v10#1, %v11) {note = 1} : (index, index, index) -> () loc("op12")
  "rf.br"()[^b6] : () -> () loc("op13")
^b6(%b6_0: index):
  "rf.ret"() : () -> () loc("op14")
}) : () -> () loc("op0")
