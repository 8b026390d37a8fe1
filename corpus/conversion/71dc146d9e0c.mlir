rollfuzz.case version 1 attributes {reconcile, no_rollback} {
  rollfuzz.converter {i8 = [i8, i8, i64]}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", generates = "rf.b", also_generates = "rf.d"} {
    rollfuzz.do "remap" {at = "def 1", values = ["new 0", "operand 0"]}
    rollfuzz.do "erase-block"
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 1, converter = 0, rehearse = 1} {
    rollfuzz.do "convert" {op = "rf.d", state = 1, index = 347}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, generates = "rf.d", rehearse = 3} {
    rollfuzz.do "flatten-region"
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 1, types = [i8], values = ["new 0", "new 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, generates = "rf.c", also_generates = "rf.a"} {
    rollfuzz.do "move-before" {at = "user 1"}
    rollfuzz.do "forward" {index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 1, converter = 0, recursive, rehearse = 2} {
    rollfuzz.do "erase-results" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0, recursive} {
    rollfuzz.do "replace-op-uses" {values = ["new 0"]}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 26}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i8, %b1_2: i64, %b1_3: i64, %b1_4: i64, %b1_5: i64):
  %v1 = "rf.a"(%b1_1) : (i8) -> (i64) loc("op1")
  %v2 = "builtin.unrealized_conversion_cast"(%v1) : (i64) -> (i8) loc("op2")
  %v3 = "rf.c"(%b1_0, %v2) : (i64, i8) -> (i64) loc("op3")
  "rf.d"(%v1, %b1_2) : (i64, i64) -> () loc("op4")
  %v5:2 = "rf.d"(%b1_1) <{fold = "in-place"}> : (i8) -> (i64, i64) loc("op5")
  %v6 = "builtin.unrealized_conversion_cast"(%v3, %v3, %v2) : (i64, i64, i8) -> (i8) loc("op6")
  %v7 = "rf.b"(%v6) : (i8) -> (i64) loc("op7")
  %v8 = "rf.d"(%b1_2) <{fold = "in-place"}> : (i64) -> (i8) loc("op8")
  %v9 = "rf.d"(%v6) : (i8) -> (i8) loc("op9")
  %v10:2 = "rf.b"(%v6, %v8, %v9) <{state = 1}> ({
  ^b2(%b2_0: i64, %b2_1: i64, %b2_2: i8):
    %v11 = "rf.d"(%v1) : (i64) -> (i64) loc("op11")
  }) : (i8, i8, i8) -> (i8, i64) loc("op10")
  "rf.e"(%v10#0) {note = 2} : (i8) -> () loc("op12")
  %v13 = "rf.b"(%v6) : (i8) -> (i64) loc("op13")
  %v14:2 = "builtin.unrealized_conversion_cast"(%b1_4, %v7, %v10#0) : (i64, i64, i8) -> (i64, i64) loc("op14")
  "rf.ret"() : () -> () loc("op15")
}) : () -> () loc("op0")
