rollfuzz.case version 1 {
  rollfuzz.converter
  rollfuzz.converter {i1 = [i1, index]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, rehearse = 0} {
    rollfuzz.do "replace-uses" {values = ["new 1"]}
    rollfuzz.do "replace-uses" {values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "replace" {values = ["operand 0", "operand 0"]}
  }
}
"rf.top"() ({
}) : () -> () loc("op0")
