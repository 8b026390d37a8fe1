rollfuzz.case version 1 attributes {mode = "full", keep_casts, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i1 = [i64], i64 = [i1], f32 = [f32, i1, i1]}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.e", benefit = 3, converter = 0} {
    rollfuzz.do "forward"
    rollfuzz.do "modify-attribute" {on = "new 0", state = 1, index = 4, cancel}
    rollfuzz.do "create-block" {on = "new 0", types = [i8, i64], index = 3}
  }
  rollfuzz.pattern attributes {benefit = 4, converter = 0} {
    rollfuzz.do "modify-operands"
    rollfuzz.do "modify-properties" {fold = "unbuildable", cancel}
    rollfuzz.do "clone-region" {index = 356}
  }
}
"rf.top"() ({
}) : () -> () loc("op0")
