rollfuzz.case version 1 attributes {listener, label_casts, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i32 = [i1]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.top", benefit = 4, converter = 0, asks} {
    rollfuzz.do "convert-signature"
  }
}
"rf.top"() <{state = 3}> ({
  "rf.ret"() : () -> () loc("op1")
}) : () -> () loc("op0")
