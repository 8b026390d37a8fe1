rollfuzz.case version 1 attributes {detached, keep_casts, reconcile, no_rollback, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i64 = [i1, i64]}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "by-state"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "replace" {on = "other 11", values = ["operand 0", "operand 0", "piece 2", "operand 0"]}
    rollfuzz.do "erase-block" {state = 2}
    rollfuzz.do "convert-signature" {types = [f32]}
    rollfuzz.do "replace"
    rollfuzz.do "inline-region" {on = "inner 0", index = 2}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i64):
  %v1:2 = "rf.b"(%b1_0, %b1_0) : (i64, i64) -> (i8, f32) loc("op1")
  %v2:5 = "rf.e"(%b1_0, %b1_0) <{state = 2}> ({
  ^b2(%b2_0: f32):
    %v3 = "rf.b"() {note = 3} : () -> (i8) loc("op3")
    %v4 = "rf.c"(%v3) <{state = 3}> : (i8) -> (i8) loc("op4")
    "rf.a"(%b2_0, %v4, %b2_0) : (f32, i8, f32) -> () loc("op5")
    %v6 = "rf.b"(%v4) <{state = 2}> ({
    ^b3(%b3_0: i64):
      "rf.ret"() : () -> () loc("op7")
    }) {note = 1} : (i8) -> (i64) loc("op6")
    %v8 = "rf.a"(%v4) : (i8) -> (i8) loc("op8")
    "rf.a"(%v1#0, %v8, %v6) {note = 1} : (i8, i8, i64) -> () loc("op9")
  }) : (i64, i64) -> (f32, i8, i8, i8, f32) loc("op2")
  %v10:2 = "rf.b"(%v2#0, %v2#3, %v2#0) : (f32, i8, f32) -> (i64, i64) loc("op10")
  "rf.b"(%v2#0) : (f32) -> () loc("op11")
  %v12 = "rf.b"(%v2#0, %v2#0) ({
    %v13 = "rf.e"(%v10#1) : (i64) -> (i8) loc("op13")
    "rf.b"(%v13) : (i8) -> () loc("op14")
    %v15:2 = "rf.c"(%v10#1, %v10#0, %v10#0) : (i64, i64, i64) -> (i64, i8) loc("op15")
    "rf.ret"() : () -> () loc("op16")
  }) : (f32, f32) -> (i64) loc("op12")
  "rf.a"(%v2#0, %v10#0, %v10#0) ({
  ^b5(%b5_0: i64, %b5_1: f32, %b5_2: i64, %b5_3: f32):
  }) : (f32, i64, i64) -> () loc("op17")
}) : () -> () loc("op0")
