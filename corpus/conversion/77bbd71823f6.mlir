rollfuzz.case version 1 attributes {mode = "full", listener, reconcile, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i8 = [i1]}
  rollfuzz.converter {i64 = [i8]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state", recursive = "always"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, rehearse = 3} {
    rollfuzz.do "create" {op = "rf.e", fold = "unbuildable", types = [i32], index = 7}
    rollfuzz.do "forward" {index = 415}
    rollfuzz.do "modify-two" {at = "parent 0", index = 1}
  }
  rollfuzz.pattern attributes {benefit = 4, rehearse = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 3, values = ["new 0", "scope 0"]}
  }
}
"rf.top"() ({
  %v1:4 = "rf.b"() ({
  ^b2(%b2_0: i1, %b2_1: i1):
    %v2:6 = "rf.a"(%b2_0, %b2_1, %b2_1) ({
    }) : (i1, i1, i1) -> (i64, i1, i1, i8, i64, i8) loc("op2")
    %v3 = "rf.b"(%v2#2, %v2#1) : (i1, i1) -> (f32) loc("op3")
    "rf.ret"() : () -> () loc("op4")
  }) : () -> (i64, i8, i8, i1) loc("op1")
  %v5 = "rf.d"() <{state = 2}> ({
  ^b3(%b3_0: i64, %b3_1: i8, %b3_2: i8):
    "rf.ret"(%v1#0) : (i64) -> () loc("op6")
  }) : () -> (i8) loc("op5")
  %v7:2 = "rf.b"(%v1#0) ({
  ^b4(%b4_0: i8):
  }) : (i64) -> (i8, i64) loc("op7")
  %v8 = "rf.b"(%v7#0, %v5) <{state = 1}> : (i8, i8) -> (i8) loc("op8")
}) : () -> () loc("op0")
