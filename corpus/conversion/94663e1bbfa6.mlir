rollfuzz.case version 1 attributes {mode = "full", folding = "never", twin = "reuse", reuse = "one-class", pass_over = 1489} {
  rollfuzz.converter {i1 = [], i8 = [i64], source = "fails", keeps_odd}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, converter = 0, one_to_one} {
    rollfuzz.do "erase-results" {on = "def 0", index = 502}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i64], values = ["operand 0", "operand 1"]}
    rollfuzz.do "remap" {at = "other 13", values = ["piece 0", "scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, converter = 0} {
    rollfuzz.do "replace-multiple" {values = ["operand 0", "original 1", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, recursive} {
    rollfuzz.do "clone" {at = "new 1"}
    rollfuzz.do "convert" {op = "rf.graph", state = 2, index = 506}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0, rehearse = 2} {
    rollfuzz.do "convert-function" {index = 1}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i8, %b1_2: i1):
  %v1:5 = "rf.c"(%b1_1) ({
  ^b2(%b2_0: i8):
    "rf.ret"() : () -> () loc("op2")
  }) : (i8) -> (i1, i1, i1, i64, i8) loc("op1")
  %v3 = "rf.a"() <{state = 2}> ({
  ^b3(%b3_0: i8, %b3_1: i1):
    "rf.br"()[^b4] : () -> () loc("op4")
  ^b4(%b4_0: i1, %b4_1: i1):
    "rf.ret"(%b4_1) : (i1) -> () loc("op5")
  }) : () -> (i1) loc("op3")
  %v6 = "rf.c"(%b1_2, %v3) : (i1, i1) -> (i8) loc("op6")
  "rf.func"() ({
  ^b5(%b5_0: i1):
    "rf.ret"() : () -> () loc("op8")
  }) {function_type = (i1) -> (i64, i1), note = 2, sym_name = "f"} : () -> () loc("op7")
  %v9:8 = "rf.a"(%v6, %v6, %v1#0, %v6, %v1#0) : (i8, i8, i1, i8, i1) -> (i8, i1, i64, i8, i1, i1, i64, i64) loc("op9")
  "rf.br"()[^b9, ^b6, ^b10] : () -> () loc("op10")
^b6(%b6_0: i8, %b6_1: i1, %b6_2: i64, %b6_3: i1):
  %v11 = "rf.b"(%b6_1) : (i1) -> (i1) loc("op11")
  "rf.func"() ({
  ^b7(%b7_0: i64, %b7_1: i1, %b7_2: i64):
    "rf.br"()[^b8] : () -> () loc("op13")
  ^b8(%b8_0: i1):
    "rf.ret"() : () -> () loc("op14")
  }) {function_type = (i64, i1, i64) -> (), sym_name = "f"} : () -> () loc("op12")
  "rf.ret"(%v11) : (i1) -> () loc("op15")
^b9(%b9_0: i1):
  "rf.ret"() <{state = 1}> : () -> () loc("op16")
^b10(%b10_0: i64):
  "rf.ret"() : () -> () loc("op17")
}) : () -> () loc("op0")
