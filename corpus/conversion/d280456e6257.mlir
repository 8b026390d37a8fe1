rollfuzz.case version 1 attributes {folding = "never", twin = "no-rollback"} {
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", plain} {
    rollfuzz.do "convert-moving-into-state" {op = "rf.d", state = 3, index = 191}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2} {
    rollfuzz.do "replace" {on = "parent 0", values = ["operand 0"]}
    rollfuzz.do "replace" {values = ["new 0", "new 2", "new 5"]}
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
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "clone" {at = "other 0"}
    rollfuzz.do "convert-signature" {types = [index], values = ["operand 0", "operand 1"], index = 4}
    rollfuzz.do "flatten-region" {index = 4}
    rollfuzz.do "create" {at = "new 1", state = 1, values = ["new 1"], index = 533}
    rollfuzz.do "reinsert" {at = "parent 0"}
    rollfuzz.do "modify-operands" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", plain, rehearse = 6} {
    rollfuzz.do "replace" {values = ["argument 0"]}
    rollfuzz.do "create" {op = "rf.e", state = 1, types = [i32], values = ["new 0", "operand 1", "new 4"], index = 56}
    rollfuzz.do "modify-operands" {state = 2, values = ["operand 0"]}
    rollfuzz.do "modify-attribute" {on = "parent 1", index = 2}
    rollfuzz.do "modify-properties"
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: f32, %b1_2: f32):
  "rf.a"(%b1_0) {note = 1} : (i32) -> () loc("op1")
  %v2:2 = "rf.b"(%b1_1) : (f32) -> (i32, i32) loc("op2")
  %v3 = "rf.b"(%v2#0, %v2#0, %v2#0) : (i32, i32, i32) -> (f32) loc("op3")
  "rf.br"()[^b2, ^b3] <{state = 1}> : () -> () loc("op4")
^b2(%b2_0: f32, %b2_1: i32, %b2_2: f32):
  %v5 = "rf.a"(%b2_0) {note = 3} : (f32) -> (i32) loc("op5")
  "rf.ret"(%b2_1) : (i32) -> () loc("op6")
^b3(%b3_0: index):
  "rf.b"(%b3_0, %b1_1) : (index, f32) -> () loc("op7")
  "rf.br"()[^b3] <{state = 2}> : () -> () loc("op8")
}) : () -> () loc("op0")
