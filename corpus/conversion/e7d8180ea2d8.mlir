rollfuzz.case version 1 attributes {no_rollback, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i8 = [i1], i64 = [i8]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, one_to_one} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i1, i8], values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i1], values = ["new 0"]}
    rollfuzz.do "legalize-op"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.const", state = 2, fold = "constant-1"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i1, %b1_2: i8):
  %v1 = "rf.b"(%b1_1) : (i1) -> (i1) loc("op1")
  %v2 = "rf.a"(%v1, %b1_0) {note = 1} : (i1, i1) -> (i8) loc("op2")
  %v3 = "rf.a"(%v2) : (i8) -> (i8) loc("op3")
  "rf.a"(%v2, %v1, %v2, %b1_1) : (i8, i1, i8, i1) -> () loc("op4")
  %v5 = "rf.a"(%v3, %v2) <{fold = "in-place"}> : (i8, i8) -> (i8) loc("op5")
  %v6 = "rf.d"(%v2) : (i8) -> (i1) loc("op6")
  %v7 = "rf.a"(%v6) : (i1) -> (i1) loc("op7")
  %v8 = "rf.c"() : () -> (i8) loc("op8")
  %v9 = "rf.a"(%v7) : (i1) -> (i8) loc("op9")
  "rf.c"(%v3, %b1_2, %v9, %v6) <{state = 3}> : (i8, i8, i8, i1) -> () loc("op10")
  %v11 = "rf.b"(%v9, %v9) <{state = 1}> {note = 3} : (i8, i8) -> (i1) loc("op11")
}) : () -> () loc("op0")
