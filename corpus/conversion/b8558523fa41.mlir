rollfuzz.case version 1 attributes {label_casts, twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i8, i8], index = [f32]}
  rollfuzz.converter {f32 = [f32, index]}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "illegal"}
  rollfuzz.pattern attributes {root = "rf.top", when = 2, benefit = 2, converter = 1, rehearse = 0} {
    rollfuzz.do "replace" {on = "def 1", values = ["piece 3", "new 1", "argument 2", "scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.top", benefit = 4, converter = 1, recursive} {
    rollfuzz.do "create" {at = "def 1", op = "rf.d", types = [f32], values = ["new-value 0"], index = 376}
    rollfuzz.do "convert" {op = "rf.b"}
    rollfuzz.do "convert" {op = "rf.b"}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "create" {at = "parent 1", op = "rf.e", state = 2, values = ["new 0"], index = 1}
    rollfuzz.do "create" {at = "new 0", op = "rf.e", types = [f32], values = ["new 1"], index = 23}
    rollfuzz.do "flatten-region" {on = "parent 5", index = 11}
    rollfuzz.do "replace-with-new" {op = "rf.c", values = ["scope 2", "piece 6", "argument 1", "piece 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "convert" {index = 1}
    rollfuzz.do "replace" {on = "new 0", values = ["operand 0"]}
    rollfuzz.do "modify-to-new-block" {on = "user 0"}
    rollfuzz.do "move-before" {on = "def 0"}
    rollfuzz.do "inline-region" {at = "user 1", index = 2}
    rollfuzz.do "convert" {op = "rf.e", state = 2, index = 606}
    rollfuzz.do "modify-operands" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "create-block" {on = "other 0", state = 2, index = 402}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32):
  %v1 = "rf.a"(%b1_0) : (f32) -> (f32) loc("op1")
  "rf.b"(%b1_0) ({
  ^b2(%b2_0: i8):
    "rf.br"()[^b3] : () -> () loc("op3")
  ^b3:
    %v4 = "rf.c"(%b1_1) ({
    ^b4(%b4_0: f32):
    }) : (f32) -> (f32) loc("op4")
    "rf.ret"() : () -> () loc("op5")
  }) : (f32) -> () loc("op2")
  "rf.br"()[^b5] <{state = 1}> : () -> () loc("op6")
^b5(%b5_0: f32, %b5_1: f32, %b5_2: index):
  %v7:5 = "rf.b"(%b5_0) : (f32) -> (f32, f32, index, f32, f32) loc("op7")
  "rf.br"()[^b6, ^b7] : () -> () loc("op8")
^b6(%b6_0: f32, %b6_1: f32, %b6_2: f32, %b6_3: f32):
  "rf.ret"(%b6_1) : (f32) -> () loc("op9")
^b7(%b7_0: f32):
  "rf.br"(%b7_0)[^b7] : (f32) -> () loc("op10")
}) : () -> () loc("op0")
