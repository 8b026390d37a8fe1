rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.converter {i64 = [i64, i64, i64]}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.b"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "merge-blocks" {values = ["new 2", "operand 1", "operand 0", "new 0"]}
    rollfuzz.do "convert" {op = "rf.e", index = 159}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1} {
    rollfuzz.do "legalize-region"
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 1, values = ["new-value 1"]}
    rollfuzz.do "replace" {on = "parent 0", values = ["operand 0", "new 0"]}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i64):
  %v1 = "rf.a"(%b1_0, %b1_0) : (i64, i64) -> (i64) loc("op1")
  %v2 = "rf.a"(%v1, %b1_0, %b1_0) <{state = 1}> : (i64, i64, i64) -> (i64) loc("op2")
  %v3 = "rf.a"(%b1_0, %v1) {note = 2} : (i64, i64) -> (i64) loc("op3")
}) : () -> () loc("op0")
