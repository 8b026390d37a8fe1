rollfuzz.case version 1 attributes {mode = "full", twin = "heap"} {
  rollfuzz.converter {i8 = [i8, i64, i8]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "modify-two" {on = "new 0", cancel}
    rollfuzz.do "modify-two" {on = "new 0", at = "new 0", index = 2}
    rollfuzz.do "replace-with-new" {on = "new 1", op = "rf.e", types = [i64, i64], values = ["operand 1"]}
    rollfuzz.do "replace-with-new" {types = [i8, i64], values = ["piece 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "convert" {op = "rf.c", index = 10}
  }
}
"rf.top"() ({
  %v1:2 = "rf.b"() {note = 1} : () -> (i8, i64) loc("op1")
  %v2 = "rf.b"(%v1#0, %v1#0, %v1#0, %v1#1) : (i8, i8, i8, i64) -> (i8) loc("op2")
  %v3 = "rf.a"() : () -> (i64) loc("op3")
  "rf.d"(%v1#0) : (i8) -> () loc("op4")
}) : () -> () loc("op0")
