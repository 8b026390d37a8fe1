rollfuzz.case version 1 attributes {folding = "never", keep_casts, twin = "no-rollback"} {
  rollfuzz.converter {i1 = [], i8 = [i32], i64 = [i1]}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.const", benefit = 2, converter = 0, rehearse = 0} {
    rollfuzz.do "modify-location" {state = 2, index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, plain} {
    rollfuzz.do "convert" {op = "rf.const"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0, rehearse = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i32, i1], values = ["new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 4, converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.const"() : () -> (i1) loc("op1")
  %v2:8 = "rf.a"(%b1_0, %v1, %v1, %b1_0) : (i8, i1, i1, i8) -> (i32, i64, i64, i64, i32, i32, i64, i1) loc("op2")
  %v3:2 = "rf.c"(%b1_0, %v2#6, %v1) <{state = 3}> ({
  ^b2(%b2_0: i32):
    "rf.ret"() : () -> () loc("op4")
  }, {
  ^b3(%b3_0: i64, %b3_1: i1):
    "rf.ret"() : () -> () loc("op5")
  }) : (i8, i64, i1) -> (i1, i64) loc("op3")
  %v6 = "rf.b"(%v3#0) <{state = 3}> ({
  ^b4(%b4_0: i64, %b4_1: i8):
    "rf.ret"() : () -> () loc("op7")
  }) : (i1) -> (i1) loc("op6")
  "rf.ret"(%v3#0) : (i1) -> () loc("op8")
}) : () -> () loc("op0")
