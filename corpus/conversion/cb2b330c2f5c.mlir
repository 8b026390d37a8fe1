rollfuzz.case version 1 attributes {detached, no_rollback, twin = "heap"} {
  rollfuzz.converter {i8 = [f32, index]}
  rollfuzz.converter {f32 = [i1], index = [f32, f32], keeps_odd}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {benefit = 3, converter = 0, generates = "rf.b", rehearse = 1} {
    rollfuzz.do "replace" {on = "user 4", values = ["new 1"]}
    rollfuzz.do "flatten-region" {index = 1}
    rollfuzz.do "erase"
    rollfuzz.do "replace" {on = "inner 0"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, rehearse = 0} {
    rollfuzz.do "inline-region" {on = "user 1", at = "other 9", index = 1}
    rollfuzz.do "move-before" {at = "other 4"}
    rollfuzz.do "convert-moving-into-state" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, generates = "rf.d"} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: f32, %b1_2: i1, %b1_3: f32):
  %v1:2 = "rf.d"(%b1_3, %b1_0, %b1_1) {note = 1} : (f32, i1, f32) -> (index, i8) loc("op1")
  "rf.b"(%v1#0, %v1#1, %v1#0) <{state = 3}> : (index, i8, index) -> () loc("op2")
  %v3:2 = "rf.e"(%b1_1) {note = 2} : (f32) -> (f32, i8) loc("op3")
  %v4 = "rf.b"(%v3#1, %v3#1, %v3#1, %v3#0) <{state = 3}> ({
  ^b2(%b2_0: index):
  }) {note = 3} : (i8, i8, i8, f32) -> (i1) loc("op4")
  %v5 = "rf.a"(%b1_0, %v3#0, %v1#0) ({
  ^b3(%b3_0: index):
    "rf.ret"() <{state = 1}> : () -> () loc("op6")
  }, {
  ^b4(%b4_0: f32):
    "rf.ret"() : () -> () loc("op7")
  }) {note = 1} : (i1, f32, index) -> (index) loc("op5")
  %v8 = "rf.a"(%v3#1, %v3#1, %v4) : (i8, i8, i1) -> (i8) loc("op8")
  "rf.b"(%v3#0, %b1_0) ({
  ^b5:
  }) : (f32, i1) -> () loc("op9")
}) : () -> () loc("op0")
