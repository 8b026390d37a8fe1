rollfuzz.case version 1 attributes {twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i1 = [i32, i8, i32], i8 = [i32]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "convert-region" {values = ["new 1"]}
    rollfuzz.do "create" {op = "rf.b", types = [i8, i8], values = ["operand 3"], index = 10}
    rollfuzz.do "convert" {op = "rf.e", index = 356}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i64], values = ["new 0", "piece 1"]}
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0, rehearse = 2} {
    rollfuzz.do "erase" {on = "inner 0"}
    rollfuzz.do "create" {op = "rf.e", types = [i8, i8], values = ["operand 0"], index = 180}
    rollfuzz.do "create" {op = "rf.d", fold = "operands", values = ["operand 4"], index = 23}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 2} {
    rollfuzz.do "replace" {values = ["argument 0"]}
    rollfuzz.do "move-before" {on = "parent 1"}
  }
}
"rf.top"() ({
}) : () -> () loc("op0")
