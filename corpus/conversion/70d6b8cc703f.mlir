rollfuzz.case version 1 attributes {mode = "analysis", folding = "never", keep_casts, twin = "no-rollback"} {
  rollfuzz.converter {i1 = [i8], i32 = [i8, i8]}
  rollfuzz.converter {i32 = [f32]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, recursive} {
    rollfuzz.do "inline-region" {on = "other 4", index = 3}
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 1, fold = "constant-1", values = ["operand 2", "original 0"]}
  }
}
"rf.top"() ({
  "rf.c"() <{state = 2}> ({
    "rf.ret"() : () -> () loc("op2")
  }, {
  ^b3(%b3_0: i1):
    %v3 = "rf.e"(%b3_0, %b3_0) ({
    ^b4(%b4_0: i1, %b4_1: i1, %b4_2: i32):
    }) {note = 3} : (i1, i1) -> (i1) loc("op3")
    "rf.ret"() <{state = 2}> : () -> () loc("op4")
  }) : () -> () loc("op1")
  %v5 = "rf.b"() : () -> (i1) loc("op5")
  %v6:2 = "rf.b"(%v5) <{state = 1}> : (i1) -> (i32, i8) loc("op6")
  "rf.ret"(%v6#1) : (i8) -> () loc("op7")
}) : () -> () loc("op0")
