rollfuzz.case version 1 attributes {twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 6} {
    rollfuzz.do "create" {at = "new 0", op = "rf.d", types = [i32], values = ["new 0"], index = 12}
    rollfuzz.do "replace" {on = "new 2"}
    rollfuzz.do "convert-region" {types = [i32, i32], values = ["piece 0"], index = 170}
    rollfuzz.do "replace" {on = "new 2", values = ["operand 2"]}
    rollfuzz.do "replace" {values = ["piece 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 1} {
    rollfuzz.do "erase-results" {index = 339}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "move-after" {at = "parent 1"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, recursive} {
    rollfuzz.do "create" {op = "rf.b", types = [i32], values = ["new 0", "original 0", "original 0"]}
    rollfuzz.do "create" {at = "new 0", op = "rf.e", state = 3, types = [i32, i64], values = ["scope 1", "new-value 0"], index = 144}
    rollfuzz.do "replace" {on = "new 3", values = ["new-value 2", "scope 0"]}
    rollfuzz.do "modify-to-new-op" {op = "rf.b", fold = "operands", types = [i64, i32]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.e"() <{state = 2}> {note = 2} : () -> () loc("op1")
  %v2 = "rf.b"() : () -> (i64) loc("op2")
  "rf.a"(%v2, %v2, %v2, %v2) : (i64, i64, i64, i64) -> () loc("op3")
}) : () -> () loc("op0")
