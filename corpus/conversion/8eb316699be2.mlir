rollfuzz.case version 1 attributes {listener, no_rollback, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter
  rollfuzz.converter {i8 = "fails", style = "by-value"}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.b" {is = "by-types", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "clone"
    rollfuzz.do "move-after" {on = "other 5"}
    rollfuzz.do "convert-signature" {values = ["new 1"], index = 321}
    rollfuzz.do "modify-location"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "clone"
    rollfuzz.do "move-after" {on = "other 5"}
    rollfuzz.do "convert-signature" {values = ["new 1"], index = 321}
    rollfuzz.do "modify-location"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 4} {
    rollfuzz.do "create" {op = "rf.e", types = [index], values = ["new-value 0"], index = 19}
    rollfuzz.do "merge-blocks" {values = ["operand 1", "operand 5", "new 1"]}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "create-or-fold" {at = "def 0", op = "builtin.unrealized_conversion_cast", values = ["operand 0"]}
    rollfuzz.do "replace" {on = "new 1", values = ["new 1", "operand 3"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [index, index], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: index):
  "rf.br"(%b1_0)[^b2] <{state = 3}> : (index) -> () loc("op1")
^b2(%b2_0: index, %b2_1: index):
  %v2:2 = "rf.a"(%b2_0, %b2_0, %b2_1, %b2_0) ({
  ^b3(%b3_0: index, %b3_1: index):
  }) : (index, index, index, index) -> (i64, index) loc("op2")
  %v3 = "rf.b"(%b2_0) ({
    "rf.a"(%v2#1) ({
    ^b5(%b5_0: index):
      "rf.ret"() : () -> () loc("op5")
    }, {
    ^b6(%b6_0: index):
      "rf.br"()[^b7] : () -> () loc("op6")
    ^b7(%b7_0: index, %b7_1: i64):
      "rf.br"()[^b8] : () -> () loc("op7")
    ^b8(%b8_0: index, %b8_1: index, %b8_2: index):
      "rf.ret"(%b8_0) : (index) -> () loc("op8")
    }) : (index) -> () loc("op4")
    %v9 = "rf.a"(%v2#1, %v2#1, %v2#0, %b1_0) ({
    ^b9(%b9_0: index):
      %v10 = "rf.a"(%b9_0, %b9_0) : (index, index) -> (f32) loc("op10")
      "rf.br"()[^b10] : () -> () loc("op11")
    ^b10(%b10_0: i64):
      %v12 = "rf.e"() <{state = 2}> : () -> (index) loc("op12")
      "rf.br"()[^b11] : () -> () loc("op13")
    ^b11(%b11_0: index):
      "rf.ret"() : () -> () loc("op14")
    }) : (index, index, i64, index) -> (i64) loc("op9")
    "rf.ret"() : () -> () loc("op15")
  }) : (index) -> (index) loc("op3")
  "rf.ret"() : () -> () loc("op16")
}) : () -> () loc("op0")
