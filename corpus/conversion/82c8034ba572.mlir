rollfuzz.case version 1 attributes {listener, keep_casts, reconcile} {
  rollfuzz.converter {i64 = [index, index], index = [i64]}
  rollfuzz.converter {i64 = [index, index], index = [index, i64]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 4} {
    rollfuzz.do "create" {op = "rf.e", types = [index], values = ["new-value 0"], index = 19}
    rollfuzz.do "merge-blocks" {values = ["operand 1", "operand 5", "new 1"]}
    rollfuzz.do "create-block" {on = "other 2", types = [index]}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.e"} {
    rollfuzz.do "convert" {op = "rf.d", repeat = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: index):
  "rf.br"(%b1_0)[^b2] <{state = 3}> : (index) -> () loc("op1")
^b2(%b2_0: index, %b2_1: index):
  %v2:2 = "rf.a"(%b2_0, %b2_0, %b2_1, %b2_0) ({
  ^b3(%b3_0: index, %b3_1: index):
    %v3 = "rf.a"(%b3_0) : (index) -> (index) loc("op3")
  }) : (index, index, index, index) -> (i64, index) loc("op2")
  %v4 = "rf.b"(%b2_0) ({
    "rf.a"(%v2#1) ({
    ^b5(%b5_0: index):
      "rf.ret"() <{state = 1}> : () -> () loc("op6")
    }, {
    ^b6(%b6_0: index):
      %v7 = "rf.a"() <{state = 1}> : () -> (i64) loc("op7")
      "rf.br"()[^b7] : () -> () loc("op8")
    ^b7(%b7_0: i64):
      "rf.br"()[^b8] : () -> () loc("op9")
    ^b8(%b8_0: index, %b8_1: index, %b8_2: index):
      "rf.ret"(%b8_0) : (index) -> () loc("op10")
    }) : (index) -> () loc("op5")
    %v11 = "rf.a"(%v2#1, %v2#1, %v2#0, %b1_0) ({
    ^b9(%b9_0: index):
      "rf.a"(%b9_0, %b9_0) : (index, index) -> () loc("op12")
      "rf.br"()[^b10] : () -> () loc("op13")
    ^b10(%b10_0: i64):
      %v14 = "rf.e"() <{state = 2}> : () -> (index) loc("op14")
      "rf.br"()[^b11] : () -> () loc("op15")
    ^b11(%b11_0: index):
      "rf.ret"() : () -> () loc("op16")
    }) : (index, index, i64, index) -> (i64) loc("op11")
    "rf.ret"() : () -> () loc("op17")
  }) : (index) -> (index) loc("op4")
  "rf.ret"() : () -> () loc("op18")
}) : () -> () loc("op0")
