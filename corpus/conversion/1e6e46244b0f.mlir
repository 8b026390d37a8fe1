rollfuzz.case version 1 attributes {misuse, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {index = [index, f32, f32]}
  rollfuzz.converter {f32 = [index, f32, index]}
  rollfuzz.converter {i32 = [f32], source = "fails"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.b", when = 0, converter = 1, recursive, rehearse = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i64], values = ["original 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, generates = "rf.c"} {
    rollfuzz.do "replace-uses" {values = ["argument 0", "operand 0"]}
    rollfuzz.do "convert-signature" {on = "user 0", types = [f32, i64], values = ["new 0", "new 0"]}
    rollfuzz.do "convert-moving-into-state" {op = "rf.c", index = 4}
    rollfuzz.do "modify-attribute" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1} {
    rollfuzz.do "modify-operands" {state = 1, values = ["operand 3", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.graph", types = [i1], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "move-block" {at = "new 0", state = 3, index = 159}
    rollfuzz.do "create-block" {on = "new 6", types = [f32, index], index = 118}
    rollfuzz.do "move-after" {on = "other 0", at = "user 0"}
    rollfuzz.do "modify-properties" {on = "user 0", cancel}
    rollfuzz.do "modify-operands" {values = ["new 0", "operand 0", "operand 0"], cancel}
    rollfuzz.do "forward" {index = 7}
    rollfuzz.do "replace" {on = "inner 1", values = ["operand 0"]}
    rollfuzz.do "remap" {at = "inner 1"}
    rollfuzz.do "create-with-builder-block" {op = "rf.e", types = [f32, f32], values = ["new 2"]}
    rollfuzz.do "modify-operands" {values = ["operand 2", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "create" {op = "rf.e", types = [index], values = ["scope 2"], index = 252}
    rollfuzz.do "replace-with-new" {op = "rf.const", types = [f32, index], values = ["operand 0", "new 0", "operand 0", "operand 0"]}
    rollfuzz.do "create" {at = "new 0", op = "rf.d", types = [index, index], values = ["operand 0"], index = 524}
    rollfuzz.do "replace-with-new" {on = "parent 2", op = "rf.e", types = [f32], values = ["operand 1"]}
    rollfuzz.do "create" {op = "rf.e", types = [index], values = ["original 1"]}
    rollfuzz.do "split-block"
    rollfuzz.do "modify-to-new-block" {on = "other 1"}
    rollfuzz.do "convert" {op = "rf.e", state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "create" {op = "rf.e", types = [index], values = ["scope 2"], index = 252}
    rollfuzz.do "create" {at = "new 0", op = "rf.d", types = [index, index], values = ["operand 0"], index = 524}
    rollfuzz.do "replace-with-new" {on = "parent 2", op = "rf.e", types = [f32], values = ["operand 1"]}
    rollfuzz.do "create" {op = "rf.e", types = [index], values = ["original 1"]}
    rollfuzz.do "split-block"
    rollfuzz.do "modify-to-new-block" {on = "other 1"}
    rollfuzz.do "convert" {op = "rf.e", state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "create" {op = "rf.e", types = [index], values = ["scope 2"], index = 252}
    rollfuzz.do "create" {at = "new 0", op = "rf.d", types = [i1, f32], values = ["operand 0"], index = 308}
    rollfuzz.do "replace-with-new" {on = "parent 2", op = "rf.e", types = [f32], values = ["operand 1"]}
    rollfuzz.do "create" {op = "rf.e", types = [index], values = ["original 1"]}
    rollfuzz.do "split-block"
    rollfuzz.do "modify-to-new-block" {on = "other 1"}
    rollfuzz.do "convert" {op = "rf.e", state = 1}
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
    "rf.ret"(%v10#0) : (index) -> () loc("op13")
  }) : (f32, f32) -> (index, i64) loc("op4")
  %v14 = "rf.e"(%b1_0, %b1_0) ({
  ^b10(%b10_0: i64, %b10_1: i64):
    %v15 = "rf.a"(%b10_0, %b10_0) : (i64, i64) -> (i64) loc("op15")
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
  %v25 = "rf.b"(%v24) <{state = 1}> ({
  ^b16(%b16_0: index):
    "rf.br"()[^b17, ^b18] : () -> () loc("op26")
  ^b17(%b17_0: f32, %b17_1: i64):
    "rf.ret"(%v14) : (f32) -> () loc("op27")
  ^b18:
    "rf.ret"() <{state = 2}> : () -> () loc("op28")
  }) : (f32) -> (f32) loc("op25")
  %v29 = "rf.a"(%v4#1) <{state = 3}> ({
  ^b19(%b19_0: f32):
  }) : (i64) -> (f32) loc("op29")
  "rf.br"()[^b20] : () -> () loc("op30")
^b20(%b20_0: f32):
  "rf.ret"() : () -> () loc("op31")
}) : () -> () loc("op0")
