rollfuzz.case version 1 attributes {mode = "full"} {
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", rehearse = 1} {
    rollfuzz.do "erase" {on = "new 0"}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 2, benefit = 3} {
    rollfuzz.do "merge-blocks" {values = ["new 1"]}
    rollfuzz.do "replace" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {benefit = 4, one_to_one, rehearse = 0} {
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", types = [i64], index = 14}
    rollfuzz.do "move-before" {on = "new 0", at = "other 7"}
    rollfuzz.do "move-block" {index = 14}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i64):
  %v1 = "builtin.unrealized_conversion_cast"(%b1_0, %b1_0) : (i64, i64) -> (f32) loc("op1")
  %v2:2 = "rf.a"(%v1, %b1_0) : (f32, i64) -> (i64, f32) loc("op2")
  %v3 = "rf.d"(%v1) {note = 1} : (f32) -> (f32) loc("op3")
  %v4 = "rf.b"(%v1, %v3, %v1) : (f32, f32, f32) -> (f32) loc("op4")
  %v5:2 = "rf.c"(%v4) {note = 3} : (f32) -> (i64, f32) loc("op5")
  %v6:7 = "rf.b"(%v4, %v4, %v4, %v3) : (f32, f32, f32, f32) -> (f32, i64, f32, i64, i64, f32, i64) loc("op6")
  "rf.ret"(%v6#0) : (f32) -> () loc("op7")
}) : () -> () loc("op0")
