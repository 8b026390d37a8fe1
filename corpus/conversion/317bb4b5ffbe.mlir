rollfuzz.case version 1 attributes {mode = "full", folding = "never", twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter
  rollfuzz.converter {f32 = [f32, index]}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "illegal"}
  rollfuzz.pattern attributes {root = "rf.top", converter = 1} {
    rollfuzz.do "create-block" {on = "user 2", types = [f32, f32], index = 347}
    rollfuzz.do "modify-location" {on = "def 0"}
    rollfuzz.do "remap" {at = "new 2", values = ["new-value 1", "new-value 0"]}
    rollfuzz.do "convert" {op = "rf.d", index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.top", when = 2, benefit = 2, converter = 1, rehearse = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.top", benefit = 4, converter = 1, recursive} {
    rollfuzz.do "create" {at = "def 1", op = "rf.d", types = [f32], values = ["new-value 0"], index = 376}
    rollfuzz.do "convert" {op = "rf.b"}
    rollfuzz.do "convert" {op = "rf.b"}
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 0} {
    rollfuzz.do "forward"
    rollfuzz.do "merge-blocks" {values = ["operand 0"]}
    rollfuzz.do "inline-region" {on = "new 1", at = "new 0", index = 235}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {at = "parent 1", op = "rf.e", state = 2, values = ["new 0"], index = 1}
    rollfuzz.do "create" {at = "new 0", op = "rf.e", types = [f32], values = ["new 1"], index = 23}
    rollfuzz.do "flatten-region" {on = "parent 5", index = 11}
    rollfuzz.do "replace-with-new" {op = "rf.c", values = ["scope 2", "piece 6", "argument 1", "piece 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "create-block" {on = "other 0", state = 2, index = 402}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32):
  %v1 = "rf.a"(%b1_0) : (f32) -> (f32) loc("op1")
  "rf.b"(%b1_0) ({
  ^b2(%b2_0: i8):
    %v3 = "rf.b"(%v1, %b2_0) ({
    ^b3(%b3_0: i32):
    }, {
    ^b4:
    }) {note = 1} : (f32, i8) -> (f32) loc("op3")
    "rf.br"()[^b5] : () -> () loc("op4")
  ^b5(%b5_0: index):
    "rf.ret"() : () -> () loc("op5")
  }) : (f32) -> () loc("op2")
  "rf.br"()[^b6] <{state = 1}> : () -> () loc("op6")
^b6(%b6_0: f32, %b6_1: f32, %b6_2: index):
  %v7:6 = "rf.b"(%b6_0) : (f32) -> (f32, f32, index, f32, f32, f32) loc("op7")
  "rf.br"()[^b7, ^b8] : () -> () loc("op8")
^b7(%b7_0: f32, %b7_1: f32, %b7_2: f32, %b7_3: f32):
  "rf.ret"() : () -> () loc("op9")
^b8(%b8_0: f32):
  "rf.br"(%b8_0)[^b8] : (f32) -> () loc("op10")
}) : () -> () loc("op0")
