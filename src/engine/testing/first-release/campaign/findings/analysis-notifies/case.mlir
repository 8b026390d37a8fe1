rollfuzz.case version 1 attributes {mode = "analysis", listener, keep_casts, reconcile} {
  rollfuzz.converter {index = [f32]}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state", veto_note}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.d", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.d", when = 0, benefit = 2, converter = 0, rehearse = 2} {
    rollfuzz.do "flatten-region" {state = 1, index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, converter = 0, generates = "rf.a"} {
    rollfuzz.do "replace-with-new" {on = "other 10", op = "rf.b", fold = "in-place", types = [index, index], values = ["new 0", "operand 0", "operand 0"]}
    rollfuzz.do "convert" {op = "rf.d", state = 1, index = 1}
  }
  rollfuzz.pattern attributes {plain} {
    rollfuzz.do "merge-blocks" {index = 141}
    rollfuzz.do "create" {op = "rf.c", types = [index, index], values = ["new 0"], index = 4}
    rollfuzz.do "create" {at = "inner 1", op = "builtin.unrealized_conversion_cast", values = ["operand 1", "new 0", "operand 0"]}
    rollfuzz.do "modify-location" {index = 6}
    rollfuzz.do "replace" {values = ["new 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32):
  %v1 = "rf.a"(%b1_0, %b1_0, %b1_1, %b1_0) : (f32, f32, f32, f32) -> (f32) loc("op1")
  "rf.b"(%v1, %b1_1, %v1) ({
  ^b2(%b2_0: f32, %b2_1: f32):
    %v3 = "builtin.unrealized_conversion_cast"(%b2_1, %b2_0) : (f32, f32) -> (index) loc("op3")
    %v4 = "rf.d"(%b2_0, %v3) <{state = 2}> ({
    ^b3(%b3_0: f32, %b3_1: f32):
    }) : (f32, index) -> (index) loc("op4")
    "rf.br"()[^b4] : () -> () loc("op5")
  ^b4(%b4_0: f32, %b4_1: index, %b4_2: f32, %b4_3: f32):
    %v6 = "rf.b"(%v3, %b4_2, %b4_1, %b4_3, %v1) <{state = 3}> : (index, f32, index, f32, f32) -> (index) loc("op6")
    %v7 = "rf.a"(%b4_1, %b4_1, %b2_1) : (index, index, f32) -> (index) loc("op7")
    "rf.ret"() : () -> () loc("op8")
  }) : (f32, f32, f32) -> () loc("op2")
  %v9:2 = "rf.d"(%b1_1) ({
    "rf.ret"() : () -> () loc("op10")
  }) : (f32) -> (index, index) loc("op9")
  "rf.ret"() : () -> () loc("op11")
}) : () -> () loc("op0")
