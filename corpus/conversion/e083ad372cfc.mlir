rollfuzz.case version 1 attributes {no_rollback, twin = "heap"} {
  rollfuzz.converter {i32 = []}
  rollfuzz.converter {f32 = [f32, f32], style = "by-value"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1, rehearse = 8} {
    rollfuzz.do "modify-operands" {values = ["new 3"]}
    rollfuzz.do "move-block" {at = "new 0", index = 14}
    rollfuzz.do "modify-operands" {on = "def 1", values = ["argument 0"], cancel}
    rollfuzz.do "convert-signature" {types = [f32], values = ["operand 0"], index = 23}
    rollfuzz.do "replace" {on = "parent 1", values = ["new 0", "new 1"]}
    rollfuzz.do "create-or-fold" {types = [i32, f32], values = ["new 0"]}
    rollfuzz.do "convert" {op = "rf.d", state = 2, fold = "in-place", index = 8}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, plain} {
    rollfuzz.do "create-or-fold" {op = "rf.e", types = [f32], values = ["original 2", "operand 2"]}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 1, rehearse = 2} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [f32, f32]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, one_to_one} {
    rollfuzz.do "convert" {op = "rf.b", state = 3, index = 8}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i32], values = ["operand 1", "operand 1", "operand 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1} {
    rollfuzz.do "legalize-region"
    rollfuzz.do "modify-operands" {values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 1} {
    rollfuzz.do "replace" {on = "def 0", values = ["operand 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 1, types = [i32, i32, i32, f32, f32], values = ["new 1", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: f32):
  "rf.func"() ({
  ^b2(%b2_0: i32, %b2_1: i32):
    %v2:6 = "rf.b"(%b2_0, %b2_1, %b2_1, %b2_0) ({
      "rf.br"()[^b4, ^b5] : () -> () loc("op3")
    ^b4(%b4_0: i32, %b4_1: i32, %b4_2: f32):
      "rf.br"()[^b4, ^b6] : () -> () loc("op4")
    ^b5(%b5_0: i32, %b5_1: i32):
      "rf.ret"() <{state = 2}> : () -> () loc("op5")
    ^b6(%b6_0: i32, %b6_1: i32, %b6_2: f32):
      "rf.ret"() <{state = 3}> : () -> () loc("op6")
    }) : (i32, i32, i32, i32) -> (i32, i32, i32, f32, f32, i32) loc("op2")
    "rf.br"()[^b7] : () -> () loc("op7")
  ^b7:
    "rf.br"()[^b8] <{state = 3}> : () -> () loc("op8")
  ^b8(%b8_0: i32):
    "rf.br"()[^b9] : () -> () loc("op9")
  ^b9:
    %v10 = "rf.a"(%b8_0, %b8_0, %v2#0) : (i32, i32, i32) -> (f32) loc("op10")
    "rf.ret"() : () -> () loc("op11")
  }) {function_type = (i32, i32) -> (i32, f32, i32), sym_name = "f"} : () -> () loc("op1")
  %v12 = "rf.e"(%b1_0) <{fold = "operands"}> : (f32) -> (f32) loc("op12")
  %v13:2 = "rf.c"(%v12, %v12, %b1_0, %v12) <{fold = "operands"}> {note = 2} : (f32, f32, f32, f32) -> (i32, f32) loc("op13")
  "rf.a"(%b1_0) ({
  ^b10(%b10_0: f32, %b10_1: i32, %b10_2: f32, %b10_3: f32):
    "rf.br"()[^b11, ^b12] : () -> () loc("op15")
  ^b11(%b11_0: f32):
    "rf.ret"() : () -> () loc("op16")
  ^b12(%b12_0: i32):
    "rf.br"(%b10_1)[^b13] : (i32) -> () loc("op17")
  ^b13(%b13_0: f32, %b13_1: i32):
    "rf.func"() <{state = 3}> ({
    ^b14(%b14_0: i32, %b14_1: i32):
      "rf.br"()[^b15, ^b16] : () -> () loc("op19")
    ^b15(%b15_0: i32):
      "rf.ret"(%b15_0) : (i32) -> () loc("op20")
    ^b16(%b16_0: i32, %b16_1: f32):
      "rf.br"()[^b16] : () -> () loc("op21")
    }) {function_type = (i32, i32) -> (f32), sym_name = "f"} : () -> () loc("op18")
    "rf.ret"() : () -> () loc("op22")
  }) : (f32) -> () loc("op14")
}) : () -> () loc("op0")
