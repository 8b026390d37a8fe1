rollfuzz.case version 1 attributes {listener} {
  rollfuzz.fallback {dialect = "by-types"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.d", benefit = 3} {
    rollfuzz.do "modify-properties"
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 1, fold = "operands", types = [i64, i32], values = ["operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", when = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.e", rehearse = 1} {
    rollfuzz.do "convert" {op = "rf.b", state = 2, index = 162}
    rollfuzz.do "modify-to-new-op" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, rehearse = 5} {
    rollfuzz.do "convert" {op = "rf.e", index = 3}
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i64], values = ["operand 4", "operand 0"]}
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 1, types = [i64, i64], values = ["new 1"]}
  }
}
"rf.top"() ({
}) : () -> () loc("op0")
