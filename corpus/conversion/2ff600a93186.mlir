rollfuzz.case version 1 attributes {folding = "after-patterns", twin = "no-rollback"} {
  rollfuzz.converter {i1 = [f32], index = []}
  rollfuzz.converter {f32 = [i1]}
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {converter = 2} {
    rollfuzz.do "create" {op = "rf.b", state = 1, types = [f32, f32], values = ["operand 0", "new 1", "piece 0", "operand 0"], index = 16}
    rollfuzz.do "convert-moving-into-state" {op = "builtin.unrealized_conversion_cast", fold = "constant-1", index = 149}
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 1} {
    rollfuzz.do "replace-uses" {values = ["new 0", "operand 0"]}
    rollfuzz.do "fail"
    rollfuzz.do "modify-successor" {on = "inner 0", state = 2, index = 2}
    rollfuzz.do "modify-successor" {fold = "operands", index = 7}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 6} {
    rollfuzz.do "modify-operands" {state = 3}
    rollfuzz.do "move-block" {index = 187}
    rollfuzz.do "convert-signature" {values = ["operand 0", "new 1", "new 0"], index = 11}
    rollfuzz.do "move-before" {on = "inner 2"}
    rollfuzz.do "fail"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "replace-uses" {values = ["new-value 3"]}
    rollfuzz.do "modify-to-new-block" {index = 356}
    rollfuzz.do "create" {types = [i8], values = ["operand 0"], index = 64}
    rollfuzz.do "convert" {op = "rf.c"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i32):
  "rf.c"(%b1_0, %b1_0) : (i32, i32) -> () loc("op1")
  %v2 = "builtin.unrealized_conversion_cast"(%b1_0) : (i32) -> (i64) loc("op2")
  %v3:2 = "rf.a"(%b1_0) ({
  }) : (i32) -> (i64, i8) loc("op3")
  "rf.br"()[^b2] : () -> () loc("op4")
^b2(%b2_0: i64):
  %v5 = "rf.a"(%v3#1, %v3#0) {note = 1} : (i8, i64) -> (i32) loc("op5")
  %v6 = "rf.b"(%v5, %v5, %b2_0, %v3#1) <{state = 2}> ({
  ^b3(%b3_0: i64, %b3_1: i32, %b3_2: i32):
    "rf.ret"(%v5) <{state = 3}> : (i32) -> () loc("op7")
  }, {
    "rf.br"(%v3#0)[^b5] <{state = 2}> : (i64) -> () loc("op8")
  ^b5:
    "rf.br"()[^b6] : () -> () loc("op9")
  ^b6(%b6_0: i64):
    "rf.br"()[^b6, ^b7] : () -> () loc("op10")
  ^b7(%b7_0: i64, %b7_1: i8):
    "rf.ret"() : () -> () loc("op11")
  }) : (i32, i32, i64, i8) -> (i32) loc("op6")
  "rf.ret"() : () -> () loc("op12")
}) : () -> () loc("op0")
