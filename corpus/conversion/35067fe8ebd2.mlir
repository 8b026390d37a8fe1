rollfuzz.case version 1 attributes {keep_casts, reconcile, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i32 = [i32, i64], i64 = [i32], style = "sparse"}
  rollfuzz.legality "rf.a" {is = "by-types", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", when = 3, converter = 0, rehearse = 2} {
    rollfuzz.do "replace-with-new" {types = [i1], values = ["new 1", "operand 2"]}
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 0, recursive} {
    rollfuzz.do "convert-region" {values = ["operand 0", "scope 1", "new 1", "argument 0"], index = 124}
    rollfuzz.do "modify-to-new-op" {op = "rf.b", types = [index, i8]}
  }
  rollfuzz.pattern attributes {root = "rf.const", benefit = 3, converter = 0} {
    rollfuzz.do "move-block" {at = "other 5", state = 2, index = 10}
    rollfuzz.do "replace-multiple" {values = ["operand 2", "scope 1", "operand 5", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d", index = 2}
    rollfuzz.do "forward" {index = 8}
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  %v1 = "rf.c"() <{state = 2}> ({
  ^b2(%b2_0: i32):
    %v2 = "rf.b"(%b2_0, %b2_0, %b1_0) : (i32, i32, index) -> (i32) loc("op2")
    "rf.ret"() : () -> () loc("op3")
  }) {note = 1} : () -> (i32) loc("op1")
  %v4:2 = "rf.c"() ({
  ^b3(%b3_0: i32, %b3_1: index, %b3_2: i32):
    "rf.ret"() : () -> () loc("op5")
  }) {note = 1} : () -> (i32, f32) loc("op4")
  "rf.a"(%v4#0) : (i32) -> () loc("op6")
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
