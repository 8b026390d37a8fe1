rollfuzz.case version 1 attributes {listener, twin = "reuse", reuse = "one-class"} {
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 0} {
    rollfuzz.do "convert" {op = "rf.c", state = 2, index = 113}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, rehearse = 1} {
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: f32):
  %v1 = "rf.const"() : () -> (i32) loc("op1")
  "rf.a"(%b1_0, %b1_0, %b1_1, %v1) <{fold = "constant-0"}> : (i32, i32, f32, i32) -> () loc("op2")
  %v3 = "rf.e"(%v1, %v1) : (i32, i32) -> (i32) loc("op3")
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
