rollfuzz.case version 1 attributes {mode = "full", twin = "no-rollback"} {
  rollfuzz.converter {i1 = [i64], i32 = [i1]}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-types", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.e", converter = 1} {
  }
  rollfuzz.pattern attributes {converter = 1} {
    rollfuzz.do "replace" {on = "other 14", values = ["new-value 0"]}
    rollfuzz.do "convert" {op = "rf.e", state = 2, index = 5}
    rollfuzz.do "inline-region" {on = "inner 3", index = 206}
    rollfuzz.do "convert-region" {values = ["original 1", "operand 0", "operand 0", "new 1"], index = 607}
    rollfuzz.do "clone-region" {at = "def 2", index = 4}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.e"(%b1_0) : (i64) -> (i64) loc("op1")
  %v2:2 = "rf.d"() : () -> (i64, i64) loc("op2")
  "rf.ret"() : () -> () loc("op3")
}) : () -> () loc("op0")
