rollfuzz.case version 1 attributes {listener, no_rollback, twin = "reuse", reuse = "by-size", pass_over = 16389} {
  rollfuzz.converter {i8 = [f32], f32 = [f32, i8, i8]}
  rollfuzz.converter {f32 = "fails"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state", veto_note}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, recursive, asks} {
    rollfuzz.do "replace-multiple" {values = ["new-value 0", "new 0"]}
    rollfuzz.do "replace-uses" {values = ["operand 1", "new 0", "operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "move-block" {at = "user 1", index = 12}
    rollfuzz.do "create" {at = "def 2", op = "rf.b", values = ["new 1", "operand 1"], index = 525}
    rollfuzz.do "replace-uses" {at = "def 0", values = ["new 0"]}
    rollfuzz.do "modify-operands" {values = ["new 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "move-block" {on = "other 10", at = "new 2", state = 1, index = 4}
    rollfuzz.do "forward" {index = 205}
    rollfuzz.do "modify-two" {on = "def 1", at = "def 0", state = 2, index = 3, cancel}
    rollfuzz.do "create" {at = "new 0", op = "rf.e", values = ["scope 2"], index = 4}
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "erase-results" {on = "inner 2", index = 206}
    rollfuzz.do "modify-successor" {state = 2, index = 10}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "create-or-fold" {op = "rf.e", values = ["operand 0", "new 0", "operand 1"]}
    rollfuzz.do "modify-successor" {index = 483}
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 0} {
    rollfuzz.do "create" {at = "new 1", types = [i8], values = ["scope 2", "new 1", "piece 0"], index = 444}
    rollfuzz.do "remap" {values = ["piece 1", "scope 0"]}
    rollfuzz.do "clone-region" {at = "new 1", index = 69}
    rollfuzz.do "convert-signature" {on = "new 1", values = ["scope 0", "original 3"]}
    rollfuzz.do "create" {at = "new 1", op = "rf.d", types = [i32], values = ["piece 5", "new-value 1", "argument 0"], index = 3}
    rollfuzz.do "replace" {values = ["original 0", "argument 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 1} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i8):
  %v1:3 = "rf.a"(%b1_0) <{state = 1}> ({
  }) : (i8) -> (f32, f32, f32) loc("op1")
  %v2:2 = "rf.a"(%v1#1) <{state = 3}> ({
  ^b2(%b2_0: f32, %b2_1: i8, %b2_2: f32):
    %v3 = "rf.a"(%b2_1, %b2_0) : (i8, f32) -> (i8) loc("op3")
    "rf.br"()[^b4, ^b3] : () -> () loc("op4")
  ^b3:
    "rf.ret"() : () -> () loc("op5")
  ^b4(%b4_0: f32, %b4_1: f32):
    "rf.br"(%b4_0)[^b5] : (f32) -> () loc("op6")
  ^b5(%b5_0: f32):
    "rf.ret"() <{state = 1}> : () -> () loc("op7")
  }) : (f32) -> (f32, f32) loc("op2")
  "rf.func"() ({
  ^b6(%b6_0: f32, %b6_1: f32):
    "rf.br"()[^b7, ^b8] : () -> () loc("op9")
  ^b7(%b7_0: f32, %b7_1: i8, %b7_2: f32, %b7_3: f32):
    "rf.ret"(%b7_2) : (f32) -> () loc("op10")
  ^b8:
    "rf.ret"() : () -> () loc("op11")
  }) {function_type = (f32, f32) -> (), sym_name = "f"} : () -> () loc("op8")
  %v12:2 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0, %v2#1) : (i8, i8, i8, i8, f32) -> (f32, i8) loc("op12")
}) : () -> () loc("op0")
