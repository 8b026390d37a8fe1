rollfuzz.case version 1 attributes {listener, no_rollback, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i8 = [i64], target = "missing"}
  rollfuzz.converter {i8 = [index, index], i64 = [i8]}
  rollfuzz.fallback {dialect = "illegal", others = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "replace-multiple"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 0} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, rehearse = 4} {
    rollfuzz.do "clone" {at = "new 1"}
    rollfuzz.do "convert-region" {on = "new 1", types = [i64, i64], values = ["new 0"], index = 17}
    rollfuzz.do "replace" {on = "def 2", values = ["piece 2"]}
    rollfuzz.do "erase-results" {index = 561}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", index = 3}
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  "rf.br"()[^b2] : () -> () loc("op1")
^b2:
  %v2 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0, %b1_0, %b1_0) ({
  ^b3(%b3_0: i64):
    %v3 = "rf.c"(%b1_0, %b3_0, %b1_0, %b3_0) ({
    ^b4(%b4_0: i8):
      "rf.br"()[^b5, ^b6] : () -> () loc("op4")
    ^b5(%b5_0: index):
      "rf.br"()[^b5, ^b7] : () -> () loc("op5")
    ^b6(%b6_0: i8):
      "rf.ret"(%b6_0) : (i8) -> () loc("op6")
    ^b7(%b7_0: i8, %b7_1: i8):
      "rf.ret"() : () -> () loc("op7")
    }) {note = 3} : (index, i64, index, i64) -> (i8) loc("op3")
    "rf.br"()[^b8] : () -> () loc("op8")
  ^b8:
    "rf.br"()[^b8, ^b9] : () -> () loc("op9")
  ^b9(%b9_0: i64):
    "rf.ret"() : () -> () loc("op10")
  }, {
  ^b10(%b10_0: i64):
    "rf.br"()[^b11] : () -> () loc("op11")
  ^b11:
    "rf.ret"() : () -> () loc("op12")
  }) : (index, index, index, index, index, index) -> (i8) loc("op2")
  "rf.ret"() : () -> () loc("op13")
}) : () -> () loc("op0")
