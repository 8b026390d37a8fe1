rollfuzz.case version 1 attributes {listener, reconcile, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i32 = [], keeps_odd}
  rollfuzz.converter {f32 = []}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {converter = 1, rehearse = 3} {
    rollfuzz.do "inline-region" {on = "new 1"}
    rollfuzz.do "replace-with-new" {op = "builtin.unrealized_conversion_cast", types = [i32, i32], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "convert-signature" {types = [i32], values = ["operand 3", "piece 0"], index = 3}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4} {
    rollfuzz.do "remap" {values = ["operand 0"]}
    rollfuzz.do "erase-block"
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [f32, f32], values = ["operand 1", "new 0", "new 0"]}
    rollfuzz.do "clone"
    rollfuzz.do "create-block" {repeat = 6}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1, rehearse = 3} {
    rollfuzz.do "remap" {values = ["new 0", "new 0", "operand 1"]}
    rollfuzz.do "modify-attribute" {state = 3, index = 490}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, converter = 0, asks} {
    rollfuzz.do "split-block"
    rollfuzz.do "convert" {op = "rf.d", index = 12}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i32):
  %v1 = "rf.e"(%b1_0) {note = 2} : (i32) -> (i32) loc("op1")
  "rf.a"(%b1_1, %v1, %b1_0) ({
  ^b2(%b2_0: i32):
    "rf.br"()[^b3, ^b4] : () -> () loc("op3")
  ^b3(%b3_0: i32, %b3_1: i32, %b3_2: i32, %b3_3: i32):
    "rf.br"()[^b5] : () -> () loc("op4")
  ^b4(%b4_0: f32, %b4_1: i32, %b4_2: i32):
    %v5 = "rf.b"(%b4_1, %b2_0, %b4_0) : (i32, i32, f32) -> (f32) loc("op5")
    "rf.ret"() : () -> () loc("op6")
  ^b5(%b5_0: f32):
    "rf.br"()[^b5] : () -> () loc("op7")
  }) {note = 1} : (i32, i32, i32) -> () loc("op2")
  "rf.br"()[^b6] : () -> () loc("op8")
^b6(%b6_0: f32, %b6_1: i32, %b6_2: f32, %b6_3: i32):
  %v9:2 = "rf.c"(%b6_1) ({
  ^b7(%b7_0: i32):
    "rf.b"(%b7_0, %b6_1, %b7_0) <{state = 1}> {note = 1} : (i32, i32, i32) -> () loc("op10")
  }) : (i32) -> (i32, f32) loc("op9")
  "rf.ret"() : () -> () loc("op11")
}) : () -> () loc("op0")
