rollfuzz.case version 1 attributes {listener, detached, keep_casts, reconcile, twin = "no-rollback"} {
  rollfuzz.converter
  rollfuzz.converter {i64 = [i1], keeps_odd}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, one_to_one} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "convert-region" {types = [i1, f32], values = ["new-value 1"], index = 3}
  }
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "forward" {index = 377}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  "rf.a"(%b1_0, %b1_0) : (i1, i1) -> () loc("op1")
  "rf.a"(%b1_0) : (i1) -> () loc("op2")
  "rf.b"(%b1_0) : (i1) -> () loc("op3")
}) : () -> () loc("op0")
