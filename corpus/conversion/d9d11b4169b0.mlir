rollfuzz.case version 1 attributes {keep_casts, twin = "reuse", reuse = "one-class"} {
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, rehearse = 1} {
    rollfuzz.do "inline-block" {on = "other 1", values = ["new 1"], index = 3}
    rollfuzz.do "erase" {on = "new 0"}
    rollfuzz.do "modify-attribute"
  }
  rollfuzz.pattern attributes {root = "rf.ret", recursive} {
    rollfuzz.do "replace-uses" {at = "new 0", values = ["operand 0", "operand 0"]}
    rollfuzz.do "split-block" {state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "replace" {values = ["new 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3} {
    rollfuzz.do "create" {op = "rf.b", types = [f32], values = ["operand 0"], index = 21}
    rollfuzz.do "modify-to-new-block"
    rollfuzz.do "move-before" {at = "new 0"}
    rollfuzz.do "modify-operands" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", when = 1} {
    rollfuzz.do "modify-properties" {on = "user 0", fold = "operands", cancel}
    rollfuzz.do "convert" {op = "rf.e", index = 1}
    rollfuzz.do "replace-multiple" {on = "user 3", values = ["operand 0", "operand 1", "new 3", "operand 0"]}
    rollfuzz.do "create" {at = "inner 0", op = "rf.e", types = [f32, f32], values = ["piece 0"]}
    rollfuzz.do "inline-region" {at = "new 0", index = 523}
    rollfuzz.do "modify-successor" {index = 7}
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: f32, %b1_1: f32):
  %v1:2 = "rf.c"(%b1_0, %b1_1) <{fold = "operands"}> ({
    %v2 = "rf.c"(%b1_1) <{state = 2}> ({
    ^b3(%b3_0: f32):
      "rf.ret"() : () -> () loc("op3")
    }) : (f32) -> (f32) loc("op2")
  }) : (f32, f32) -> (f32, f32) loc("op1")
  "rf.e"(%b1_1, %v1#0) <{state = 3}> ({
  ^b4(%b4_0: f32):
  }) : (f32, f32) -> () loc("op4")
  "rf.d"(%v1#0, %b1_1) ({
  ^b5(%b5_0: f32, %b5_1: f32):
    "rf.ret"() <{state = 1}> : () -> () loc("op6")
  }) {note = 1} : (f32, f32) -> () loc("op5")
  "rf.ret"() <{state = 3}> : () -> () loc("op7")
}) : () -> () loc("op0")
