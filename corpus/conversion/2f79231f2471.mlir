rollfuzz.case version 1 attributes {listener, keep_casts, twin = "heap"} {
  rollfuzz.converter {i8 = [i8, i8], f32 = [i8], keeps_odd}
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
    rollfuzz.do "replace" {on = "other 11", values = ["piece 3", "new-value 0"]}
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
    rollfuzz.do "replace-multiple" {values = ["operand 0", "scope 0", "scope 0", "operand 0"]}
    rollfuzz.do "create" {at = "inner 0", op = "rf.e", types = [index], values = ["operand 0"]}
    rollfuzz.do "inline-region" {at = "new 0", index = 523}
    rollfuzz.do "modify-successor" {index = 7}
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 3, types = [f32], values = ["scope 4"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: f32, %b1_1: f32):
  %v1 = "rf.c"(%b1_0, %b1_1) <{fold = "operands"}> ({
  ^b2:
  }) : (f32, f32) -> (f32) loc("op1")
  "rf.e"(%b1_1, %v1) <{state = 3}> ({
  ^b3(%b3_0: f32):
  }) : (f32, f32) -> () loc("op2")
  "rf.d"(%v1, %b1_1) ({
  ^b4(%b4_0: f32, %b4_1: f32):
    "rf.ret"() <{state = 1}> : () -> () loc("op4")
  }) {note = 1} : (f32, f32) -> () loc("op3")
  "rf.ret"() <{state = 3}> : () -> () loc("op5")
}) : () -> () loc("op0")
