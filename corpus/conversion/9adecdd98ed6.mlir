rollfuzz.case version 1 attributes {mode = "full", listener, reconcile} {
  rollfuzz.converter {i8 = [i32], i32 = []}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "by-state", veto_note}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4} {
    rollfuzz.do "erase" {on = "def 2"}
    rollfuzz.do "fail"
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, recursive, asks} {
    rollfuzz.do "convert" {op = "rf.d", index = 19}
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "convert" {op = "rf.d", index = 19}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i8):
  %v1 = "rf.a"(%b1_1, %b1_1, %b1_1, %b1_0) : (i8, i8, i8, i8) -> (i8) loc("op1")
  %v2 = "rf.a"(%b1_1, %b1_1, %b1_1) <{state = 1}> : (i8, i8, i8) -> (i8) loc("op2")
  %v3 = "rf.a"(%b1_0) <{state = 2}> : (i8) -> (i32) loc("op3")
  %v4:3 = "rf.d"(%v2) : (i8) -> (i32, i8, i8) loc("op4")
  "rf.e"(%v4#1) : (i8) -> () loc("op5")
  %v6:2 = "rf.b"(%v4#1, %v1) : (i8, i8) -> (i8, index) loc("op6")
  "rf.ret"(%v4#0, %v6#0) : (i32, i8) -> () loc("op7")
}) : () -> () loc("op0")
