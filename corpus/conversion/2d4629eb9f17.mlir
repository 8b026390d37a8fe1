rollfuzz.case version 1 attributes {folding = "after-patterns"} {
  rollfuzz.converter {style = "sparse"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "by-state"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "legalize-op"
    rollfuzz.do "create" {op = "rf.d", state = 1, types = [f32], values = ["operand 0", "scope 0", "new 0"], index = 18}
    rollfuzz.do "modify-successor" {index = 3}
    rollfuzz.do "create" {op = "rf.d", types = [f32, i64], values = ["new-value 0"]}
    rollfuzz.do "replace-uses" {values = ["new 0", "operand 1", "operand 3"]}
    rollfuzz.do "replace-multiple" {values = ["operand 0", "new 0", "new 0", "operand 0"]}
    rollfuzz.do "merge-blocks" {on = "new 0", values = ["argument 6"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", one_to_one} {
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, rehearse = 0} {
    rollfuzz.do "erase-block" {on = "def 3", index = 6}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace" {values = ["operand 2"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  "rf.a"(%b1_0) : (f32) -> () loc("op1")
  "rf.br"(%b1_0)[^b2] : (f32) -> () loc("op2")
^b2(%b2_0: i64, %b2_1: f32):
  %v3 = "rf.a"(%b2_0, %b2_1, %b2_1) : (i64, f32, f32) -> (f32) loc("op3")
  %v4:2 = "rf.a"(%v3, %v3, %v3, %v3, %b2_0) ({
  ^b3(%b3_0: f32, %b3_1: f32):
    %v5:7 = "rf.d"(%b3_1, %b2_0) ({
    ^b4(%b4_0: i64, %b4_1: i64, %b4_2: f32):
      "rf.br"()[^b5] : () -> () loc("op6")
    ^b5(%b5_0: f32):
      "rf.br"(%b5_0)[^b5, ^b6] : (f32) -> () loc("op7")
    ^b6(%b6_0: f32):
      "rf.br"()[^b6, ^b7] : () -> () loc("op8")
    ^b7(%b7_0: i64):
      "rf.ret"() : () -> () loc("op9")
    }) {note = 1} : (f32, i64) -> (i64, f32, i64, f32, f32, i64, f32) loc("op5")
    %v10:2 = "rf.d"(%v5#1, %v5#3) ({
    ^b8(%b8_0: i64, %b8_1: i64, %b8_2: i64, %b8_3: i64):
      "rf.ret"() <{state = 1}> : () -> () loc("op11")
    }, {
      "rf.br"(%v5#2)[^b10] : (i64) -> () loc("op12")
    ^b10(%b10_0: f32, %b10_1: i64, %b10_2: i64, %b10_3: f32):
      "rf.br"()[^b11] <{state = 2}> : () -> () loc("op13")
    ^b11(%b11_0: f32, %b11_1: f32):
      "rf.ret"() : () -> () loc("op14")
    }) : (f32, f32) -> (f32, i64) loc("op10")
    "rf.br"()[^b12] : () -> () loc("op15")
  ^b12:
    "rf.ret"() : () -> () loc("op16")
  }) : (f32, f32, f32, f32, i64) -> (i64, i64) loc("op4")
  %v17:4 = "rf.a"(%b2_0, %v4#1) ({
  ^b13(%b13_0: i64, %b13_1: f32):
    "rf.br"()[^b14] : () -> () loc("op18")
  ^b14(%b14_0: f32, %b14_1: f32):
    "rf.br"()[^b15] : () -> () loc("op19")
  ^b15:
    "rf.br"()[^b15] : () -> () loc("op20")
  }, {
  ^b16(%b16_0: i64, %b16_1: i64, %b16_2: i64):
    "rf.br"()[^b17] : () -> () loc("op21")
  ^b17(%b17_0: f32, %b17_1: f32, %b17_2: f32, %b17_3: i64):
    "rf.br"()[^b18] <{state = 1}> : () -> () loc("op22")
  ^b18(%b18_0: f32, %b18_1: i64, %b18_2: i64):
    "rf.br"()[^b18] : () -> () loc("op23")
  }) : (i64, i64) -> (i64, f32, f32, f32) loc("op17")
  "rf.br"()[^b19] <{state = 2}> : () -> () loc("op24")
^b19(%b19_0: i64):
  "rf.a"(%b1_0) : (f32) -> () loc("op25")
  "rf.ret"() : () -> () loc("op26")
}) : () -> () loc("op0")
