rollfuzz.case version 1 attributes {listener, keep_casts, reconcile, no_rollback, twin = "reuse", reuse = "aimed", pass_over = 4121} {
  rollfuzz.converter
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2} {
    rollfuzz.do "inline-block" {at = "parent 0", values = ["operand 1", "operand 4"], index = 15}
    rollfuzz.do "modify-to-new-op" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 6} {
    rollfuzz.do "create-block" {on = "user 0", types = [i64]}
    rollfuzz.do "fail"
    rollfuzz.do "modify-to-new-op" {on = "parent 3", op = "rf.d", state = 2, types = [i32, i64]}
    rollfuzz.do "flatten-region" {index = 8}
    rollfuzz.do "convert" {op = "rf.e", index = 565}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.c", index = 99}
  }
  rollfuzz.pattern attributes {rehearse = 6} {
    rollfuzz.do "create" {at = "other 0", op = "rf.d", types = [index], index = 4}
    rollfuzz.do "reinsert"
    rollfuzz.do "modify-to-new-block" {on = "other 1"}
    rollfuzz.do "replace-multiple" {on = "parent 0", values = ["argument 0", "operand 0"]}
    rollfuzz.do "flatten-region" {index = 1}
    rollfuzz.do "inline-block" {on = "new 0", values = ["operand 0"], index = 305}
    rollfuzz.do "modify-two" {at = "parent 2", state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 3, types = [index], values = ["new 2"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i64, %b1_2: i32):
  %v1 = "rf.b"(%b1_2) ({
  ^b2(%b2_0: i64):
  }) : (i32) -> (i32) loc("op1")
  %v2 = "rf.c"(%v1, %v1, %v1) ({
  ^b3(%b3_0: i32):
    "rf.ret"() : () -> () loc("op3")
  }) : (i32, i32, i32) -> (i64) loc("op2")
  %v4 = "rf.b"(%b1_2) ({
    "rf.ret"() : () -> () loc("op5")
  }) : (i32) -> (i64) loc("op4")
  %v6 = "rf.e"(%b1_2, %b1_2) <{state = 1}> : (i32, i32) -> (i64) loc("op6")
  %v7:2 = "rf.a"(%v6, %v6, %v6) {note = 1} : (i64, i64, i64) -> (i32, i1) loc("op7")
  "rf.br"()[^b5] <{state = 3}> : () -> () loc("op8")
^b5(%b5_0: i64):
  "rf.ret"() <{state = 2}> : () -> () loc("op9")
}) : () -> () loc("op0")
