rollfuzz.case version 1 attributes {detached} {
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.func", when = 0, benefit = 3, converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.d", index = 502}
  }
  rollfuzz.pattern attributes {converter = 0, rehearse = 3} {
    rollfuzz.do "create" {op = "rf.d", types = [i32, i32], values = ["new 0"], index = 3}
    rollfuzz.do "convert-cloning-into-state" {state = 2, index = 18}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function" {index = 1}
  }
}
"rf.top"() <{state = 2}> ({
  %v1 = "rf.a"() ({
  ^b2(%b2_0: i32):
    "rf.br"()[^b3, ^b8] : () -> () loc("op2")
  ^b3(%b3_0: i32):
    "rf.func"() <{state = 3}> ({
      "rf.br"()[^b5] <{state = 3}> : () -> () loc("op4")
    ^b5(%b5_0: i32):
      "rf.br"()[^b5, ^b6] : () -> () loc("op5")
    ^b6:
      "rf.br"(%b5_0)[^b7] <{state = 1}> : (i32) -> () loc("op6")
    ^b7(%b7_0: i1):
      "rf.ret"() : () -> () loc("op7")
    }) {function_type = () -> (i1, i1), sym_name = "f"} : () -> () loc("op3")
    "rf.ret"(%b3_0) : (i32) -> () loc("op8")
  ^b8(%b8_0: i32):
    "rf.ret"() : () -> () loc("op9")
  }) : () -> (i32) loc("op1")
  "rf.func"() ({
  ^b9(%b9_0: i32, %b9_1: i1):
    "rf.br"()[^b10, ^b12] : () -> () loc("op11")
  ^b10(%b10_0: i1):
    "rf.br"()[^b10, ^b11] : () -> () loc("op12")
  ^b11(%b11_0: i1, %b11_1: i32, %b11_2: i32, %b11_3: i1):
    "rf.br"()[^b11] : () -> () loc("op13")
  ^b12(%b12_0: i32):
    "rf.ret"() : () -> () loc("op14")
  }) {function_type = (i32, i1) -> (i1), sym_name = "f"} : () -> () loc("op10")
}) : () -> () loc("op0")
