rollfuzz.case version 1 attributes {mode = "full", keep_casts, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i1 = [i8], i32 = [i64], i64 = [i8]}
  rollfuzz.fallback {dialect = "illegal"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4, converter = 0, rehearse = 0} {
    rollfuzz.do "modify-location"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.c", index = 18}
    rollfuzz.do "remap" {values = ["scope 3"]}
    rollfuzz.do "legalize-region" {on = "user 0", index = 409}
    rollfuzz.do "merge-blocks" {values = ["operand 0", "new 0"], index = 3}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1:2 = "rf.b"(%b1_0, %b1_0, %b1_0, %b1_0) <{state = 1}> : (i64, i64, i64, i64) -> (i32, i32) loc("op1")
  %v2 = "rf.b"(%v1#1, %v1#0, %b1_0) <{fold = "unbuildable"}> : (i32, i32, i64) -> (i8) loc("op2")
  %v3 = "rf.c"(%b1_0) <{fold = "in-place"}> : (i64) -> (i64) loc("op3")
  %v4:2 = "rf.b"(%b1_0, %v2, %v2) <{state = 3}> : (i64, i8, i8) -> (i32, i8) loc("op4")
  %v5 = "rf.b"(%v2, %v4#1, %v1#1) : (i8, i8, i32) -> (i8) loc("op5")
  %v6:6 = "rf.b"(%v2) : (i8) -> (i8, i64, i1, i32, i8, i64) loc("op6")
  %v7:2 = "rf.d"(%v6#1) : (i64) -> (i1, i8) loc("op7")
  "rf.c"(%v7#0) <{state = 1}> : (i1) -> () loc("op8")
  "rf.c"(%v7#0) <{state = 3}> ({
  ^b2(%b2_0: i64, %b2_1: i64, %b2_2: i1):
  }) : (i1) -> () loc("op9")
}) : () -> () loc("op0")
