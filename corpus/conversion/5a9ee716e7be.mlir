rollfuzz.case version 1 {
  rollfuzz.converter {f32 = [f32, index]}
  rollfuzz.converter {i64 = [i64, index], target = "fails"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, generates = "rf.c"} {
    rollfuzz.do "replace-uses" {values = ["argument 0", "operand 0"]}
    rollfuzz.do "convert-signature" {on = "user 0", types = [f32, i64], values = ["new 0", "new 0"]}
    rollfuzz.do "convert-moving-into-state" {op = "rf.c", index = 4}
    rollfuzz.do "modify-attribute" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert-region" {types = [f32], values = ["scope 1"], index = 5}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "move-block" {at = "new 0", index = 159}
    rollfuzz.do "move-after" {on = "other 0", at = "user 0"}
    rollfuzz.do "modify-operands" {values = ["new 0", "operand 0", "operand 0"], cancel}
    rollfuzz.do "forward" {index = 7}
    rollfuzz.do "remap" {at = "inner 1"}
    rollfuzz.do "create-with-builder-block" {op = "rf.e", types = [f32, f32], values = ["new 2"]}
    rollfuzz.do "modify-operands" {values = ["operand 2", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "replace-multiple" {values = ["new 0", "new 0"]}
    rollfuzz.do "replace-uses" {values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 1} {
    rollfuzz.do "convert" {op = "rf.d", index = 307}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: f32):
  %v1 = "rf.b"(%b1_0) ({
  ^b2(%b2_0: f32, %b2_1: i64):
    %v2 = "rf.a"(%b2_0, %b2_0, %b2_1, %b2_0) ({
    ^b3(%b3_0: f32):
    }) : (f32, f32, i64, f32) -> (f32) loc("op2")
    "rf.ret"() : () -> () loc("op3")
  }) : (f32) -> (f32) loc("op1")
  %v4:2 = "rf.e"(%b1_0, %v1) ({
  ^b4(%b4_0: index):
    %v5:2 = "rf.a"() ({
    ^b5(%b5_0: f32, %b5_1: f32, %b5_2: index):
      %v6 = "rf.d"(%b5_0, %b5_1) : (f32, f32) -> (i64) loc("op6")
      "rf.ret"() : () -> () loc("op7")
    }) : () -> (f32, f32) loc("op5")
    "rf.ret"() : () -> () loc("op8")
  }, {
  ^b6(%b6_0: i64):
    "rf.br"()[^b7] : () -> () loc("op9")
  ^b7(%b7_0: f32, %b7_1: index):
    %v10:2 = "rf.b"(%b6_0) <{state = 1}> ({
    ^b8(%b8_0: f32, %b8_1: f32):
      "rf.br"()[^b9] : () -> () loc("op11")
    ^b9(%b9_0: f32):
      "rf.ret"() <{state = 1}> : () -> () loc("op12")
    }) : (i64) -> (index, f32) loc("op10")
    "rf.ret"(%v10#0, %v10#1) : (index, f32) -> () loc("op13")
  }) : (f32, f32) -> (index, i64) loc("op4")
  %v14 = "rf.e"(%b1_0, %b1_0) ({
  ^b10(%b10_0: i64, %b10_1: i64):
    %v15 = "rf.a"(%b10_0) : (i64) -> (i64) loc("op15")
    %v16 = "rf.const"() : () -> (index) loc("op16")
    "rf.br"(%v16)[^b11] : (index) -> () loc("op17")
  ^b11(%b11_0: i64, %b11_1: i64):
    %v18:2 = "rf.a"(%b10_1) <{state = 1}> ({
    ^b12(%b12_0: index, %b12_1: f32, %b12_2: index):
    }) {note = 1} : (i64) -> (f32, f32) loc("op18")
    "rf.br"(%v18#0)[^b13] <{state = 2}> : (f32) -> () loc("op19")
  ^b13(%b13_0: f32, %b13_1: i64, %b13_2: f32):
    "rf.ret"() : () -> () loc("op20")
  }, {
  ^b14(%b14_0: f32):
    "rf.a"(%v4#1) <{state = 2}> : (i64) -> () loc("op21")
    "rf.br"()[^b15] : () -> () loc("op22")
  ^b15(%b15_0: f32, %b15_1: i64):
    "rf.ret"() : () -> () loc("op23")
  }) : (f32, f32) -> (f32) loc("op14")
  %v24 = "rf.d"(%v4#0) {note = 2} : (index) -> (f32) loc("op24")
  %v25 = "rf.a"(%v4#1) <{state = 3}> ({
  ^b16(%b16_0: f32):
  }) : (i64) -> (f32) loc("op25")
  "rf.br"()[^b17] : () -> () loc("op26")
^b17(%b17_0: f32):
  "rf.ret"() : () -> () loc("op27")
}) : () -> () loc("op0")
