rollfuzz.case version 1 attributes {listener, reconcile, twin = "no-rollback"} {
  rollfuzz.converter {i64 = [i64, i64]}
  rollfuzz.pattern attributes {root = "rf.graph", benefit = 2, converter = 0} {
    rollfuzz.do "wrap-argument" {on = "inner 5", op = "rf.e", index = 396}
    rollfuzz.do "modify-operands" {values = ["operand 1", "scope 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "create-or-fold" {at = "other 14", op = "rf.e", state = 1, values = ["original 2", "scope 2", "original 1"]}
    rollfuzz.do "remap" {at = "other 3", values = ["original 1"]}
    rollfuzz.do "modify-attribute" {on = "other 3", index = 22}
    rollfuzz.do "convert-function" {index = 3}
  }
  rollfuzz.pattern attributes {benefit = 4, converter = 0, recursive} {
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 511}
  }
  rollfuzz.pattern attributes {when = 0, converter = 0, one_to_one} {
    rollfuzz.do "modify-to-new-op" {op = "builtin.unrealized_conversion_cast", types = [i64]}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 3, converter = 0} {
    rollfuzz.do "forward" {index = 21}
  }
  rollfuzz.pattern attributes {converter = 0, pdl = "ranges"} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.graph", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create" {op = "rf.d", values = ["operand 0", "scope 6", "original 1", "operand 5"], index = 4}
  }
  rollfuzz.pattern attributes {converter = 0, pdl = "ranges"} {
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i64, %b1_2: i1, %b1_3: i1):
  "rf.a"(%b1_2, %b1_3) ({
  ^b2(%b2_0: i1):
    "rf.br"()[^b3] : () -> () loc("op2")
  ^b3(%b3_0: i1, %b3_1: i64, %b3_2: i1, %b3_3: i1):
    "rf.ret"() <{state = 2}> : () -> () loc("op3")
  }, {
    "rf.br"()[^b5, ^b6, ^b7] <{state = 2}> : () -> () loc("op4")
  ^b5(%b5_0: i1, %b5_1: i1, %b5_2: i64):
    "rf.br"(%b5_2)[^b5] : (i64) -> () loc("op5")
  ^b6(%b6_0: i1, %b6_1: i64):
    %v6:2 = "rf.e"(%b1_0) : (i1) -> (i1, i1) loc("op6")
    "rf.a"(%b6_1) : (i64) -> () loc("op7")
    "rf.br"()[^b6] : () -> () loc("op8")
  ^b7(%b7_0: i1):
    "rf.ret"() : () -> () loc("op9")
  }) : (i1, i1) -> () loc("op1")
  "rf.b"(%b1_1) : (i64) -> () loc("op10")
  %v11 = "rf.a"(%b1_0, %b1_0) : (i1, i1) -> (i1) loc("op11")
  "rf.graph"(%b1_1, %b1_1, %v11, %v11) ({
  ^b8(%b8_0: i1):
    "rf.ret"() : () -> () loc("op13")
  }) : (i64, i64, i1, i1) -> () loc("op12")
  "rf.br"()[^b9] : () -> () loc("op14")
^b9(%b9_0: i1):
  %v15 = "rf.d"() <{state = 2}> ({
  ^b10(%b10_0: i1):
    "rf.br"(%b10_0)[^b11, ^b12] <{state = 1}> : (i1) -> () loc("op16")
  ^b11(%b11_0: i1, %b11_1: i1):
    "rf.ret"(%b1_0) : (i1) -> () loc("op17")
  ^b12:
    "rf.br"()[^b13] : () -> () loc("op18")
  ^b13(%b13_0: i1):
    "rf.ret"() <{state = 1}> : () -> () loc("op19")
  }, {
  ^b14(%b14_0: i1, %b14_1: i1):
    "rf.br"()[^b16, ^b17] : () -> () loc("op20")
  ^b15(%b15_0: i1, %b15_1: i1, %b15_2: i64, %b15_3: i64):
    "rf.br"()[^b15] : () -> () loc("op21")
  ^b16(%b16_0: i1):
    "rf.br"()[^b15] <{state = 3}> : () -> () loc("op22")
  ^b17(%b17_0: i64, %b17_1: i1):
    "rf.ret"() <{state = 3}> : () -> () loc("op23")
  }) : () -> (i1) loc("op15")
  "rf.ret"() <{state = 3}> : () -> () loc("op24")
}) : () -> () loc("op0")
