rollfuzz.case version 1 attributes {mode = "full", no_rollback, twin = "no-rollback"} {
  rollfuzz.converter {source = "fails"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", generates = "rf.e"} {
    rollfuzz.do "replace-chosen-uses" {values = ["operand 0", "new 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 3, converter = 0, generates = "rf.c", also_generates = "rf.c", rehearse = 2} {
    rollfuzz.do "convert-function" {on = "def 4", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "clone" {on = "inner 0"}
    rollfuzz.do "modify-two" {state = 1, fold = "operands", index = 10}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "modify-two" {at = "other 14"}
    rollfuzz.do "flatten-region" {on = "other 9", index = 22}
  }
  rollfuzz.pattern attributes {root = "rf.const", benefit = 2, converter = 0, generates = "rf.a", also_generates = "rf.a"} {
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create" {op = "rf.e", types = [i64], values = ["new 0"], index = 11}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1 = "rf.a"(%b1_0, %b1_0) {note = 2} : (f32, f32) -> (i64) loc("op1")
  %v2 = "rf.const"() <{state = 3}> : () -> (f32) loc("op2")
  "rf.b"(%b1_0) <{fold = "in-place"}> : (f32) -> () loc("op3")
  %v4 = "rf.d"(%v2, %b1_0, %v2) <{fold = "constant-1"}> : (f32, f32, f32) -> (i64) loc("op4")
  %v5 = "rf.b"(%v4, %v1) : (i64, i64) -> (f32) loc("op5")
  %v6 = "rf.const"() <{state = 3}> : () -> (i64) loc("op6")
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
