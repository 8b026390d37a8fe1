rollfuzz.case version 1 attributes {listener, keep_casts, twin = "no-rollback"} {
  rollfuzz.converter
  rollfuzz.converter {f32 = [index, f32, f32], keeps_odd}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.graph", when = 3, converter = 1, generates = "rf.d", also_generates = "rf.c", rehearse = 7} {
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", fold = "constant-0", values = ["operand 0", "new 1"], index = 16}
    rollfuzz.do "create-or-fold" {op = "rf.d", fold = "operands", types = [index]}
    rollfuzz.do "legalize-region"
    rollfuzz.do "create" {at = "new 0", op = "rf.e", types = [f32], index = 4}
    rollfuzz.do "create" {op = "rf.e", state = 2, types = [index], values = ["operand 0", "operand 1"], index = 6}
    rollfuzz.do "replace" {values = ["operand 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "inline-block" {on = "new 6", index = 144}
    rollfuzz.do "fail"
    rollfuzz.do "modify-to-new-block" {index = 2}
    rollfuzz.do "inline-region" {index = 16}
    rollfuzz.do "replace-with-new" {types = [f32], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, plain, recursive, generates = "rf.e", also_generates = "rf.e", rehearse = 3} {
    rollfuzz.do "replace-with-new" {on = "parent 0", op = "rf.e", types = [index], values = ["operand 2", "new 0"]}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", fold = "constant-1"}
  }
  rollfuzz.pattern attributes {root = "rf.graph", when = 3, converter = 1, recursive, generates = "rf.c", also_generates = "rf.c", rehearse = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 2, types = [f32], values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.graph", benefit = 2, converter = 1, rehearse = 0} {
    rollfuzz.do "convert-function" {index = 85}
    rollfuzz.do "inline-region" {on = "parent 0", index = 2}
  }
  rollfuzz.pattern attributes {converter = 0, generates = "rf.a", rehearse = 5} {
    rollfuzz.do "inline-region" {at = "inner 0", index = 19}
    rollfuzz.do "replace-with-new" {on = "def 0", op = "builtin.unrealized_conversion_cast", types = [index]}
    rollfuzz.do "create" {op = "rf.d", fold = "unbuildable", types = [f32], values = ["scope 3", "operand 0", "new 2", "operand 0"]}
    rollfuzz.do "convert" {op = "rf.d", fold = "constant-1", index = 16}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: index):
  %v1 = "rf.a"(%b1_0, %b1_0, %b1_1) <{fold = "operands"}> {note = 3} : (f32, f32, index) -> (index) loc("op1")
  %v2 = "rf.d"(%b1_1, %v1) ({
  ^b2(%b2_0: index):
    "rf.br"()[^b3, ^b4] : () -> () loc("op3")
  ^b3(%b3_0: index, %b3_1: f32, %b3_2: index):
    "rf.br"(%b3_1)[^b5] : (f32) -> () loc("op4")
  ^b4:
    "rf.ret"() : () -> () loc("op5")
  ^b5(%b5_0: f32, %b5_1: f32, %b5_2: index, %b5_3: f32):
    "rf.ret"() : () -> () loc("op6")
  }) : (index, index) -> (index) loc("op2")
  %v7:3 = "rf.a"(%b1_1) : (index) -> (index, f32, index) loc("op7")
  "rf.br"()[^b6, ^b9] : () -> () loc("op8")
^b6(%b6_0: f32, %b6_1: f32):
  "rf.br"()[^b7] : () -> () loc("op9")
^b7:
  "rf.graph"(%b6_0, %b1_0) <{fold = "operands", state = 2}> ({
  ^b8(%b8_0: index):
    "rf.ret"() <{state = 2}> : () -> () loc("op11")
  }, {
  }) {note = 2} : (f32, f32) -> () loc("op10")
  "rf.ret"() <{state = 2}> : () -> () loc("op12")
^b9(%b9_0: f32):
  "rf.a"() ({
  ^b10(%b10_0: f32):
    "rf.br"()[^b11, ^b12] : () -> () loc("op14")
  ^b11(%b11_0: index, %b11_1: f32):
    "rf.br"()[^b11] : () -> () loc("op15")
  ^b12(%b12_0: f32):
    "rf.ret"() : () -> () loc("op16")
  }, {
    "rf.br"()[^b19, ^b14] : () -> () loc("op17")
  ^b14:
    %v18 = "rf.b"(%b1_1) <{fold = "unbuildable", state = 3}> ({
    ^b15(%b15_0: f32, %b15_1: f32, %b15_2: index, %b15_3: index):
      "rf.br"()[^b16, ^b17, ^b18] <{state = 3}> : () -> () loc("op19")
    ^b16(%b16_0: f32):
      "rf.ret"() : () -> () loc("op20")
    ^b17(%b17_0: index):
      "rf.ret"(%b9_0) : (f32) -> () loc("op21")
    ^b18(%b18_0: index, %b18_1: index):
      "rf.ret"() : () -> () loc("op22")
    }) : (index) -> (f32) loc("op18")
    %v23 = "rf.a"(%v2, %v2) <{fold = "constant-0"}> : (index, index) -> (index) loc("op23")
    "rf.ret"() : () -> () loc("op24")
  ^b19(%b19_0: index, %b19_1: index, %b19_2: f32):
    "rf.br"()[^b20] : () -> () loc("op25")
  ^b20(%b20_0: index):
    "rf.ret"() : () -> () loc("op26")
  }) : () -> () loc("op13")
  "rf.ret"() : () -> () loc("op27")
}) : () -> () loc("op0")
