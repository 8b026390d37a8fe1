rollfuzz.case version 1 attributes {mode = "full", listener} {
  rollfuzz.converter {i8 = [i32, i8]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.const", index = 5}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i32, i32], values = ["new 1", "new 0", "operand 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 2} {
    rollfuzz.do "convert-region" {types = [i32, i32, index, index, index, index, i32], values = ["new 0"], index = 282}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 3, converter = 0} {
    rollfuzz.do "convert" {op = "rf.d", state = 2, index = 579}
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [index], values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 1} {
    rollfuzz.do "modify-two" {at = "other 0", index = 10}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, recursive} {
    rollfuzz.do "create" {op = "rf.e", types = [i32], index = 2}
    rollfuzz.do "reinsert" {at = "parent 1", index = 100}
    rollfuzz.do "replace-with-new" {op = "rf.e", fold = "unbuildable", types = [i1, i1], values = ["original 0", "new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create" {fold = "unbuildable", types = [i1, i32], index = 529}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1:2 = "rf.a"() {note = 2} : () -> (index, i32) loc("op1")
  %v2 = "rf.c"(%v1#0) : (index) -> (index) loc("op2")
  %v3:7 = "rf.c"(%v1#1) ({
  ^b2(%b2_0: index):
    %v4 = "rf.b"(%v1#1) {note = 2} : (i32) -> (i32) loc("op4")
    %v5 = "rf.a"(%v4) ({
    ^b3(%b3_0: index, %b3_1: index):
      "rf.br"()[^b4] : () -> () loc("op6")
    ^b4:
      %v7 = "rf.e"(%v1#0, %b3_0, %b3_1, %v1#0) : (index, index, index, index) -> (index) loc("op7")
      "rf.br"()[^b5] : () -> () loc("op8")
    ^b5(%b5_0: i32, %b5_1: index):
      %v9 = "rf.const"() <{state = 1}> : () -> (index) loc("op9")
      "rf.ret"() <{state = 1}> : () -> () loc("op10")
    }) : (i32) -> (index) loc("op5")
    "rf.br"()[^b6] : () -> () loc("op11")
  ^b6(%b6_0: i32, %b6_1: index, %b6_2: i32):
    "rf.ret"() : () -> () loc("op12")
  }) : (i32) -> (index, i32, i32, i32, i32, i32, i32) loc("op3")
  %v13 = "rf.b"(%v3#2, %v3#5) {note = 2} : (i32, i32) -> (i32) loc("op13")
  "rf.br"()[^b7, ^b11] <{state = 2}> : () -> () loc("op14")
^b7(%b7_0: index, %b7_1: i32, %b7_2: i32, %b7_3: i32):
  %v15 = "rf.a"(%b7_0, %b7_1, %b7_0) ({
  ^b8(%b8_0: index, %b8_1: i32):
    "rf.ret"() <{state = 1}> : () -> () loc("op16")
  }, {
    %v17 = "rf.b"(%b7_0) : (index) -> (index) loc("op17")
    "rf.br"()[^b10] : () -> () loc("op18")
  ^b10(%b10_0: i32):
    "rf.br"()[^b10] : () -> () loc("op19")
  }) {note = 3} : (index, i32, index) -> (i32) loc("op15")
  "rf.ret"(%b7_3) : (i32) -> () loc("op20")
^b11(%b11_0: index):
  %v21 = "rf.d"(%v1#0, %v1#0, %b11_0) <{state = 3}> : (index, index, index) -> (i32) loc("op21")
  %v22:2 = "rf.a"(%v21, %v2, %v1#1) : (i32, index, i32) -> (i32, index) loc("op22")
  "rf.br"()[^b11] : () -> () loc("op23")
}) : () -> () loc("op0")
