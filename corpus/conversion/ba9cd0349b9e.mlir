rollfuzz.case version 1 attributes {folding = "never", listener, twin = "no-rollback"} {
  rollfuzz.converter {f32 = [f32, f32]}
  rollfuzz.legality "rf.b" {is = "by-types", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", generates = "rf.a"} {
    rollfuzz.do "replace-multiple" {on = "def 4", values = ["argument 1", "new 2"]}
    rollfuzz.do "convert" {op = "rf.e", state = 2, fold = "constant-1", index = 456}
    rollfuzz.do "erase-results" {on = "other 4"}
    rollfuzz.do "convert-region" {types = [i64], values = ["operand 1"], index = 3}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.a"(%b1_0, %b1_0) <{fold = "operands"}> {note = 3} : (i64, i64) -> (f32) loc("op1")
  %v2 = "rf.a"(%b1_0) <{fold = "in-place"}> {note = 3} : (i64) -> (f32) loc("op2")
  "rf.e"(%v1, %v2, %v1) ({
  ^b2(%b2_0: f32, %b2_1: f32, %b2_2: f32, %b2_3: f32):
    "rf.ret"() : () -> () loc("op4")
  }) : (f32, f32, f32) -> () loc("op3")
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
