rollfuzz.case version 1 attributes {folding = "never", detached, keep_casts, reconcile, twin = "no-rollback"} {
  rollfuzz.converter {i32 = [i32, i8, i64], i64 = "fails", keeps_odd}
  rollfuzz.converter {i8 = []}
  rollfuzz.fallback {dialect = "by-types", layered}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "forward" {index = 178}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, rehearse = 2} {
    rollfuzz.do "forward" {index = 88}
    rollfuzz.do "replace-chosen-uses" {values = ["scope 3"], index = 3}
    rollfuzz.do "convert" {op = "rf.d", index = 36}
    rollfuzz.do "modify-attribute" {index = 24, repeat = 3}
    rollfuzz.do "inline-block" {on = "other 10", at = "inner 0", values = ["new 1"], index = 23}
    rollfuzz.do "modify-successor" {index = 157}
  }
  rollfuzz.pattern attributes {converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "move-before" {at = "user 0"}
    rollfuzz.do "wrap-argument" {op = "rf.d", index = 4}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i32, %b1_2: i64, %b1_3: i64):
  %v1 = "rf.a"(%b1_3, %b1_1) {note = 3} : (i64, i32) -> (i32) loc("op1")
  %v2:7 = "rf.a"(%v1) : (i32) -> (i8, i32, i32, i64, i8, i8, i32) loc("op2")
  %v3 = "rf.b"(%v2#6, %v2#2) <{state = 2}> : (i32, i32) -> (i64) loc("op3")
  %v4 = "rf.a"(%v2#0, %v3) {note = 3} : (i8, i64) -> (i64) loc("op4")
  "rf.ret"() <{state = 1}> : () -> () loc("op5")
}) : () -> () loc("op0")
