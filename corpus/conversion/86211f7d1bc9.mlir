rollfuzz.case version 1 attributes {mode = "full", twin = "no-rollback"} {
  rollfuzz.converter {i32 = [i64], f32 = [i32], keeps_odd}
  rollfuzz.converter {i32 = [i64], f32 = [f32, i32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, one_to_one} {
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.d", state = 2, types = [i64, i32], values = ["new 0", "scope 0"]}
    rollfuzz.do "forward"
    rollfuzz.do "modify-operands" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i64], values = ["new 1", "operand 4", "argument 2", "operand 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, one_to_one} {
    rollfuzz.do "replace" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 1, benefit = 2} {
    rollfuzz.do "remap" {at = "new 1", values = ["operand 1", "new 0", "scope 0"]}
    rollfuzz.do "replace-uses" {values = ["original 1"]}
    rollfuzz.do "modify-attribute" {on = "other 9", index = 323}
    rollfuzz.do "modify-operands" {values = ["scope 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {state = 2, index = 2}
    rollfuzz.do "convert" {op = "rf.d", index = 321}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32, %b1_2: f32):
  %v1 = "rf.b"(%b1_1) ({
  ^b2(%b2_0: i64):
    "rf.br"()[^b3] : () -> () loc("op2")
  ^b3(%b3_0: i32, %b3_1: i32):
    "rf.br"()[^b4] : () -> () loc("op3")
  ^b4(%b4_0: i32, %b4_1: f32, %b4_2: f32):
    %v4 = "rf.a"(%b4_0, %b4_1, %b1_1, %b4_0, %b3_1, %b3_1, %b4_0, %b1_1) ({
      "rf.br"()[^b6, ^b7] : () -> () loc("op5")
    ^b6(%b6_0: i32, %b6_1: i32, %b6_2: i32):
      "rf.ret"() <{state = 3}> : () -> () loc("op6")
    ^b7(%b7_0: f32, %b7_1: f32):
      "rf.ret"() <{state = 1}> : () -> () loc("op7")
    }) : (i32, f32, f32, i32, i32, i32, i32, f32) -> (f32) loc("op4")
    "rf.br"()[^b8] <{state = 1}> : () -> () loc("op8")
  ^b8(%b8_0: i64, %b8_1: f32):
    "rf.ret"() : () -> () loc("op9")
  }) : (f32) -> (i32) loc("op1")
  %v10:7 = "rf.a"(%b1_1) : (f32) -> (i64, i32, i32, i32, f32, f32, f32) loc("op10")
  %v11 = "rf.a"(%v10#2, %v10#5) ({
  ^b9(%b9_0: i32, %b9_1: i64, %b9_2: i32):
    "rf.br"(%b1_0)[^b11, ^b10] : (f32) -> () loc("op12")
  ^b10(%b10_0: f32, %b10_1: f32):
    "rf.br"()[^b10, ^b12] : () -> () loc("op13")
  ^b11(%b11_0: f32):
    "rf.ret"(%b9_1) : (i64) -> () loc("op14")
  ^b12(%b12_0: i32, %b12_1: i32, %b12_2: f32):
    "rf.ret"() : () -> () loc("op15")
  }) : (i32, f32) -> (f32) loc("op11")
}) : () -> () loc("op0")
