rollfuzz.case version 1 attributes {keep_casts, reconcile, no_rollback} {
  rollfuzz.converter
  rollfuzz.converter
  rollfuzz.converter {i32 = "fails", style = "by-value"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4} {
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 2} {
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1} {
    rollfuzz.do "replace" {on = "new 0", values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 2} {
    rollfuzz.do "create" {at = "def 1", op = "builtin.unrealized_conversion_cast", types = [i32, i32], values = ["new 0", "operand 0", "piece 1"], index = 3}
    rollfuzz.do "convert" {op = "rf.e", state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "convert-signature" {on = "other 8", types = [i32, i32], values = ["scope 6"]}
    rollfuzz.do "flatten-region" {index = 4}
    rollfuzz.do "legalize-op" {on = "def 0", repeat = 2}
    rollfuzz.do "create" {at = "def 0", op = "rf.d", types = [i1], values = ["original 5", "original 4", "scope 4", "operand 0"], index = 471}
  }
  rollfuzz.pattern attributes {root = "rf.a", plain, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.d", index = 24}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() ({
  ^b2(%b2_0: i32, %b2_1: i32, %b2_2: i32):
    "rf.br"()[^b3, ^b4] : () -> () loc("op2")
  ^b3(%b3_0: i1, %b3_1: i1, %b3_2: i1):
    "rf.br"()[^b5] <{state = 2}> : () -> () loc("op3")
  ^b4(%b4_0: i1):
    "rf.br"()[^b4] : () -> () loc("op4")
  ^b5(%b5_0: i32):
    "rf.ret"() : () -> () loc("op5")
  }) : () -> (i1) loc("op1")
  %v6 = "rf.c"(%v1, %v1) ({
  ^b6(%b6_0: i1):
    "rf.ret"() : () -> () loc("op7")
  }) : (i1, i1) -> (i32) loc("op6")
  %v8 = "rf.a"(%v1) <{fold = "in-place", state = 2}> : (i1) -> (i32) loc("op8")
  "rf.d"(%v1) ({
  ^b7(%b7_0: i1, %b7_1: i1, %b7_2: i1):
  }) : (i1) -> () loc("op9")
  %v10 = "rf.b"(%v1, %v6, %v1, %v1) ({
  ^b8(%b8_0: i32):
    %v11 = "rf.b"(%v1, %v8) <{state = 3}> ({
    ^b9(%b9_0: i32):
      "rf.br"()[^b10, ^b11] <{state = 3}> : () -> () loc("op12")
    ^b10(%b10_0: i1, %b10_1: i1, %b10_2: i1, %b10_3: i1):
      "rf.br"(%b10_0)[^b10, ^b12] : (i1) -> () loc("op13")
    ^b11(%b11_0: i32, %b11_1: i32):
      "rf.ret"() : () -> () loc("op14")
    ^b12(%b12_0: i32, %b12_1: i32):
      "rf.ret"() : () -> () loc("op15")
    }) : (i1, i32) -> (i32) loc("op11")
    "rf.br"(%b8_0)[^b13, ^b14] : (i32) -> () loc("op16")
  ^b13(%b13_0: i1):
    "rf.ret"() : () -> () loc("op17")
  ^b14(%b14_0: i1):
    "rf.br"()[^b15] : () -> () loc("op18")
  ^b15(%b15_0: i1, %b15_1: i32):
    "rf.br"()[^b15] : () -> () loc("op19")
  }) : (i1, i32, i1, i1) -> (i1) loc("op10")
  "rf.ret"() : () -> () loc("op20")
}) : () -> () loc("op0")
