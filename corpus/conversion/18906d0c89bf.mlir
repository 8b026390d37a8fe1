rollfuzz.case version 1 attributes {listener, twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i1]}
  rollfuzz.converter {i64 = [i8]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state", recursive = "always"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {generates = "rf.b", rehearse = 3} {
    rollfuzz.do "forward" {index = 415}
    rollfuzz.do "modify-two" {at = "parent 0", index = 1}
    rollfuzz.do "convert-region"
  }
  rollfuzz.pattern attributes {benefit = 4, rehearse = 0} {
    rollfuzz.do "replace"
  }
}
"rf.top"() <{state = 2}> ({
  %v1:4 = "rf.b"() ({
  ^b2(%b2_0: i1, %b2_1: i1):
    %v2:6 = "rf.a"(%b2_0, %b2_1, %b2_1) ({
    }) : (i1, i1, i1) -> (i64, i1, i1, i8, i64, i8) loc("op2")
    %v3 = "rf.b"(%v2#2, %v2#0) : (i1, i64) -> (f32) loc("op3")
    "rf.ret"() : () -> () loc("op4")
  }) : () -> (i64, i8, i8, i1) loc("op1")
  %v5 = "rf.d"() ({
  ^b3(%b3_0: i64, %b3_1: i8, %b3_2: i8):
    "rf.ret"(%v1#0) : (i64) -> () loc("op6")
  }) : () -> (i8) loc("op5")
  %v7:2 = "rf.b"(%v1#0) ({
  ^b4(%b4_0: i8):
  }) : (i64) -> (i8, i64) loc("op7")
}) : () -> () loc("op0")
