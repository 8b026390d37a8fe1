rollfuzz.case version 1 {
  rollfuzz.converter {i8 = [f32], i64 = []}
  rollfuzz.converter {i64 = [], f32 = [i8]}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", when = 1, converter = 0, generates = "rf.c"} {
    rollfuzz.do "create" {op = "rf.e", fold = "unbuildable", types = [i8], values = ["operand 1", "argument 2"], index = 10}
    rollfuzz.do "replace-uses" {values = ["operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 3} {
    rollfuzz.do "convert" {op = "rf.d", fold = "constant-1"}
  }
}
"rf.top"() ({
  %v1:2 = "rf.c"() : () -> (i64, i8) loc("op1")
  %v2 = "rf.c"(%v1#0) : (i64) -> (i64) loc("op2")
  %v3 = "rf.d"(%v2) {note = 1} : (i64) -> (i8) loc("op3")
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
