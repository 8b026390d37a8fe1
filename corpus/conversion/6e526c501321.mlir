rollfuzz.case version 1 attributes {listener, twin = "heap"} {
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {benefit = 2} {
  }
  rollfuzz.pattern attributes {root = "rf.c", rehearse = 3} {
    rollfuzz.do "clone-region" {at = "other 8", index = 14}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i8, f32], values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, rehearse = 0} {
    rollfuzz.do "convert" {op = "rf.e", state = 2}
    rollfuzz.do "convert"
  }
  rollfuzz.pattern {
    rollfuzz.do "erase-block" {index = 579}
    rollfuzz.do "inline-block" {on = "new 3", values = ["new 3", "operand 0", "operand 1"], index = 22}
    rollfuzz.do "replace-with-new" {on = "other 12", op = "rf.e", types = [f32, i8], values = ["new 1", "operand 1"]}
    rollfuzz.do "inline-block" {at = "inner 1", values = ["new 0"], index = 358}
    rollfuzz.do "merge-blocks" {values = ["operand 2"], index = 21}
    rollfuzz.do "inline-block" {on = "def 2", at = "new 1", values = ["argument 2"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const"} {
    rollfuzz.do "convert"
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, one_to_one} {
    rollfuzz.do "replace-with-new" {on = "inner 0", op = "rf.d", types = [i8, i8], values = ["original 0"]}
    rollfuzz.do "split-block"
  }
}
"rf.top"() ({
  %v1 = "rf.graph"() ({
  ^b2(%b2_0: f32, %b2_1: i8):
  }) : () -> (f32) loc("op1")
  %v2 = "rf.c"(%v1) : (f32) -> (f32) loc("op2")
  "rf.br"(%v2)[^b3] : (f32) -> () loc("op3")
^b3(%b3_0: i8):
  %v4 = "rf.b"(%b3_0, %v1) ({
  ^b4(%b4_0: i8):
    "rf.a"(%b4_0) ({
    ^b5(%b5_0: f32, %b5_1: i8, %b5_2: i8):
      %v6:2 = "rf.e"(%b5_0) {note = 3} : (f32) -> (f32, f32) loc("op6")
      "rf.br"()[^b6] <{state = 2}> : () -> () loc("op7")
    ^b6(%b6_0: i8):
      "rf.ret"() : () -> () loc("op8")
    }) : (i8) -> () loc("op5")
    "rf.br"()[^b7, ^b8] : () -> () loc("op9")
  ^b7:
    "rf.ret"() : () -> () loc("op10")
  ^b8(%b8_0: f32, %b8_1: i8):
    "rf.ret"() : () -> () loc("op11")
  }) {note = 1} : (i8, f32) -> (f32) loc("op4")
  "rf.ret"() : () -> () loc("op12")
}) : () -> () loc("op0")
