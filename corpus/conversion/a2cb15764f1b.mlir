rollfuzz.case version 1 attributes {reconcile, no_rollback, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i64 = [i8, i8]}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types", veto_note}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 2} {
    rollfuzz.do "convert" {op = "rf.e", index = 3}
    rollfuzz.do "wrap-argument" {on = "def 0", op = "rf.d", index = 266}
    rollfuzz.do "convert" {op = "rf.e", index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i64, %b1_1: i64):
  %v1:6 = "rf.d"() : () -> (i64, i8, i8, i8, i64, i8) loc("op1")
  "rf.c"(%v1#0, %b1_0) <{fold = "constant-1", state = 2}> : (i64, i64) -> () loc("op2")
  %v3 = "builtin.unrealized_conversion_cast"(%v1#5) : (i8) -> (i64) loc("op3")
  %v4 = "rf.e"(%b1_0, %v3, %v3) : (i64, i64, i64) -> (i64) loc("op4")
}) : () -> () loc("op0")
