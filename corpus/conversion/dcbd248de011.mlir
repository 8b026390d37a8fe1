rollfuzz.case version 1 attributes {listener, twin = "heap"} {
  rollfuzz.converter {i64 = [], style = "sparse"}
  rollfuzz.converter {i64 = [i8]}
  rollfuzz.converter {style = "sparse"}
  rollfuzz.legality "rf.a" {is = "by-state", veto_note}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1, asks} {
    rollfuzz.do "replace" {values = ["operand 0", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, rehearse = 0} {
    rollfuzz.do "forward"
    rollfuzz.do "create" {at = "new 0", op = "rf.c", types = [i64], values = ["original 6"]}
    rollfuzz.do "create" {at = "def 0", op = "rf.e", state = 3, values = ["new 0", "new 0"], index = 469}
    rollfuzz.do "replace-multiple" {values = ["argument 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "move-after" {on = "other 0", at = "other 0"}
    rollfuzz.do "replace" {on = "new 0", values = ["operand 0", "scope 3", "new 1", "scope 0"]}
    rollfuzz.do "erase" {on = "new 1"}
    rollfuzz.do "convert" {op = "rf.b"}
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.b", plain, rehearse = 2} {
    rollfuzz.do "move-after" {on = "other 3", at = "new 1"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i64):
  "rf.func"() ({
  ^b2(%b2_0: i8, %b2_1: i64, %b2_2: i1, %b2_3: i1):
    "rf.br"()[^b4, ^b3] <{state = 3}> : () -> () loc("op2")
  ^b3(%b3_0: i64):
    %v3 = "rf.b"(%b2_3) : (i1) -> (i64) loc("op3")
    "rf.ret"() <{state = 2}> : () -> () loc("op4")
  ^b4(%b4_0: i1):
    %v5 = "rf.b"(%b2_1) : (i64) -> (i8) loc("op5")
    "rf.br"()[^b5] <{state = 2}> : () -> () loc("op6")
  ^b5:
    "rf.ret"() <{state = 1}> : () -> () loc("op7")
  }) {function_type = (i8, i64, i1, i1) -> (i1), sym_name = "f"} : () -> () loc("op1")
  %v8:2 = "rf.d"(%b1_0, %b1_0) : (i64, i64) -> (i64, i8) loc("op8")
  %v9:5 = "rf.c"(%v8#0) ({
  ^b6(%b6_0: i64):
    "rf.ret"() <{state = 2}> : () -> () loc("op10")
  }) : (i64) -> (i64, i8, i8, i64, i64) loc("op9")
  "rf.br"()[^b7, ^b12] : () -> () loc("op11")
^b7(%b7_0: i64, %b7_1: i64):
  %v12:4 = "rf.d"(%b7_0) <{state = 1}> : (i64) -> (i8, i8, i1, i8) loc("op12")
  %v13 = "rf.a"(%v12#0, %v12#0, %v12#0) ({
  ^b8(%b8_0: i1, %b8_1: i1, %b8_2: i64, %b8_3: i64):
    "rf.br"()[^b10] <{state = 1}> : () -> () loc("op14")
  ^b9(%b9_0: i64):
    %v15 = "rf.d"(%b8_1) : (i1) -> (i64) loc("op15")
    "rf.br"()[^b11] : () -> () loc("op16")
  ^b10(%b10_0: i64):
    "rf.br"()[^b10, ^b9] : () -> () loc("op17")
  ^b11(%b11_0: i64):
    %v18 = "rf.e"(%b11_0) : (i64) -> (i8) loc("op18")
    "rf.ret"() : () -> () loc("op19")
  }) : (i8, i8, i8) -> (i1) loc("op13")
  "rf.br"()[^b13] <{state = 2}> : () -> () loc("op20")
^b12(%b12_0: i8, %b12_1: i8):
  "rf.br"()[^b12] <{state = 3}> : () -> () loc("op21")
^b13(%b13_0: i8):
  "rf.br"()[^b13] : () -> () loc("op22")
}) : () -> () loc("op0")
