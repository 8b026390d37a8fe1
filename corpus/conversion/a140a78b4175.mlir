rollfuzz.case version 1 attributes {mode = "full", twin = "heap"} {
  rollfuzz.converter {i64 = [i64, i64, i64]}
  rollfuzz.converter
  rollfuzz.converter {i64 = [i64, i64, i8], keeps_odd}
  rollfuzz.fallback {dialect = "legal"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 2, rehearse = 1} {
    rollfuzz.do "replace" {on = "other 7", values = ["operand 4"]}
    rollfuzz.do "convert" {op = "rf.d", index = 4}
    rollfuzz.do "convert" {op = "rf.b", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 1, converter = 0, one_to_one, rehearse = 0} {
    rollfuzz.do "modify-operands" {values = ["new-value 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 2} {
    rollfuzz.do "replace-with-new" {on = "inner 0", op = "rf.d", types = [i64], values = ["new 0"]}
    rollfuzz.do "create" {op = "rf.e", types = [i64, i64], values = ["operand 0"]}
    rollfuzz.do "convert" {op = "rf.e", index = 303}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 2} {
    rollfuzz.do "convert" {index = 170}
    rollfuzz.do "convert" {op = "rf.d", fold = "operands", index = 452}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i64):
  %v1 = "rf.c"(%b1_0) : (i64) -> (i64) loc("op1")
  %v2 = "rf.a"(%v1) <{state = 2}> : (i64) -> (i64) loc("op2")
  %v3 = "rf.b"(%v2) ({
  ^b2(%b2_0: i64, %b2_1: i64, %b2_2: i64):
    "rf.ret"() : () -> () loc("op4")
  }) : (i64) -> (i64) loc("op3")
  %v5 = "rf.e"(%v2) ({
  ^b3(%b3_0: i64):
    "rf.br"()[^b4] : () -> () loc("op6")
  ^b4(%b4_0: i64, %b4_1: i64, %b4_2: i64, %b4_3: i64):
    "rf.ret"() : () -> () loc("op7")
  }, {
  ^b5(%b5_0: i8):
    %v8 = "rf.a"(%v2) : (i64) -> (i64) loc("op8")
  }) : (i64) -> (i8) loc("op5")
  %v9 = "rf.a"(%b1_0) : (i64) -> (i8) loc("op9")
  %v10:5 = "rf.b"(%v3, %v9, %v9, %v9) {note = 2} : (i64, i8, i8, i8) -> (i64, i64, i8, i8, i8) loc("op10")
  %v11 = "rf.a"(%v10#2) <{state = 1}> : (i8) -> (i64) loc("op11")
  "rf.br"()[^b9, ^b6] <{state = 2}> : () -> () loc("op12")
^b6(%b6_0: i64, %b6_1: i64):
  %v13:3 = "rf.b"(%v11) ({
  ^b7(%b7_0: i64):
    %v14 = "rf.b"(%b6_1, %v5) {note = 3} : (i64, i8) -> (i64) loc("op14")
    "rf.br"()[^b8] : () -> () loc("op15")
  ^b8(%b8_0: i64):
    "rf.ret"(%b8_0) <{state = 2}> : (i64) -> () loc("op16")
  }) {note = 1} : (i64) -> (i64, i64, i8) loc("op13")
  "rf.ret"() : () -> () loc("op17")
^b9(%b9_0: i8, %b9_1: i8):
  "rf.br"(%v10#1)[^b9] : (i64) -> () loc("op18")
}) : () -> () loc("op0")
