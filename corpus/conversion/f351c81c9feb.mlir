rollfuzz.case version 1 {
  rollfuzz.converter {i8 = [i64], i64 = [i8, i64, i64]}
  rollfuzz.converter {style = "sparse"}
  rollfuzz.converter
  rollfuzz.fallback {others = "by-state"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-types", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "by-state", veto_note}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "by-state", veto_note}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, asks, rehearse = 0} {
    rollfuzz.do "replace-with-new" {on = "def 2", op = "rf.e", types = [i64], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "convert" {op = "rf.d", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, converter = 1, rehearse = 2} {
    rollfuzz.do "replace-multiple" {on = "new 3", values = ["scope 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.const", benefit = 3, converter = 2} {
    rollfuzz.do "replace" {on = "new 2", values = ["original 2", "operand 0", "scope 3"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i8, i64], values = ["argument 1", "new 4"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i64):
  %v1 = "rf.e"(%b1_0) : (i64) -> (i8) loc("op1")
  %v2 = "rf.a"(%b1_0, %b1_1, %b1_0) : (i64, i64, i64) -> (i8) loc("op2")
  %v3 = "rf.const"() : () -> (i64) loc("op3")
  "rf.ret"(%b1_1) : (i64) -> () loc("op4")
}) : () -> () loc("op0")
