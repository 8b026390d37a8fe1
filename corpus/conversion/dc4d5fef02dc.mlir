rollfuzz.case version 1 attributes {detached, keep_casts} {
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
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1, rehearse = 4} {
    rollfuzz.do "create" {op = "rf.e", types = [index], values = ["new-value 0"], index = 19}
    rollfuzz.do "merge-blocks" {values = ["operand 1", "operand 5", "new 1"]}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "create" {op = "rf.e", values = ["piece 3", "operand 0"], index = 16}
    rollfuzz.do "replace-with-new" {on = "new 2", op = "rf.d", types = [i64], values = ["operand 1", "scope 0", "new-value 1", "new 2"]}
    rollfuzz.do "create" {at = "other 0", op = "rf.d", state = 3, types = [index], values = ["operand 3", "operand 6"], index = 4}
    rollfuzz.do "erase-block" {on = "new 0", state = 1, index = 240}
    rollfuzz.do "convert" {op = "rf.e", state = 3, index = 385}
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
  }) : (index, index, index, index) -> (i64, index) loc("op2")
  %v3 = "rf.b"(%b2_0) ({
    "rf.a"(%v2#1) ({
    ^b5(%b5_0: index):
      "rf.ret"() <{state = 1}> : () -> () loc("op5")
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
