rollfuzz.case version 1 attributes {twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i64 = [i8]}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1, generates = "rf.a", rehearse = 2} {
    rollfuzz.do "modify-location" {index = 108}
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 0} {
    rollfuzz.do "create" {at = "new 1", types = [i8], values = ["scope 2", "new 1", "piece 0"], index = 444}
    rollfuzz.do "remap" {values = ["piece 1", "scope 0"]}
    rollfuzz.do "clone-region" {at = "new 1", index = 69}
    rollfuzz.do "convert-signature" {on = "new 1", values = ["scope 0", "original 3"]}
    rollfuzz.do "replace" {values = ["original 0", "argument 0"]}
  }
}
"rf.top"() ({
  %v1 = "rf.graph"() ({
  ^b2(%b2_0: i8, %b2_1: i64):
    "rf.e"(%b2_1) : (i64) -> () loc("op2")
  }) : () -> (i64) loc("op1")
  "rf.ret"() : () -> () loc("op3")
}) : () -> () loc("op0")
