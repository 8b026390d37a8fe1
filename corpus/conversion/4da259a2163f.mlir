rollfuzz.case version 1 attributes {mode = "full", misuse, twin = "no-rollback"} {
  rollfuzz.converter {style = "by-value"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {benefit = 3, converter = 0, rehearse = 1} {
    rollfuzz.do "clone-region" {index = 4}
    rollfuzz.do "split-block"
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [index], cancel}
    rollfuzz.do "replace-multiple" {values = ["new 0", "operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 0} {
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i32):
  %v1 = "rf.b"(%b1_1) : (i32) -> (i32) loc("op1")
  %v2:6 = "rf.e"(%v1) <{state = 2}> : (i32) -> (i32, i32, i32, index, i32, index) loc("op2")
  %v3:2 = "rf.a"(%b1_1) : (i32) -> (index, i32) loc("op3")
  %v4 = "rf.c"(%b1_1) <{state = 2}> : (i32) -> (i32) loc("op4")
  %v5 = "rf.b"(%v4) : (i32) -> (index) loc("op5")
  "rf.ret"() <{state = 1}> : () -> () loc("op6")
}) : () -> () loc("op0")
