rollfuzz.case version 1 {
  rollfuzz.converter {i64 = [index], f32 = [i8]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "convert-moving-into-state" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 7} {
    rollfuzz.do "inline-block" {at = "inner 0", values = ["piece 0"], index = 397}
    rollfuzz.do "replace-uses" {at = "new 0", values = ["original 0", "new 3", "new 0"]}
    rollfuzz.do "merge-blocks" {on = "new 0", values = ["scope 0"], index = 3}
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "convert" {op = "rf.c", state = 3, index = 23}
    rollfuzz.do "create-block-with-builder-op" {on = "new 0", types = [i8], index = 225}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 2} {
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {when = 3, converter = 0} {
    rollfuzz.do "create" {op = "rf.b", state = 3, types = [index], values = ["original 1", "original 0", "new 1", "scope 0"], index = 10}
    rollfuzz.do "legalize-region" {index = 178}
    rollfuzz.do "move-before" {on = "new 1", at = "new 0"}
    rollfuzz.do "create" {op = "rf.e", types = [f32, index, i8], values = ["scope 1", "scope 1", "operand 0", "operand 0"], index = 154}
    rollfuzz.do "convert-moving-into-state" {op = "rf.c", fold = "in-place", index = 397}
  }
  rollfuzz.pattern attributes {root = "rf.b", plain} {
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "modify-successor" {on = "def 1", index = 2}
    rollfuzz.do "remap" {at = "def 1"}
    rollfuzz.do "inline-block" {on = "inner 0", at = "new 0", values = ["piece 0", "piece 0"], index = 11}
    rollfuzz.do "replace" {on = "new 1"}
    rollfuzz.do "convert" {op = "rf.b", index = 24}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, recursive, rehearse = 3} {
    rollfuzz.do "forward"
    rollfuzz.do "create" {at = "new 0", op = "rf.e", state = 3, types = [i8], values = ["new 0", "original 2", "new 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  %v1:4 = "rf.a"(%b1_0, %b1_0) <{state = 1}> ({
  ^b2(%b2_0: f32):
  }) {note = 1} : (index, index) -> (index, index, index, index) loc("op1")
  "rf.br"()[^b3, ^b10] <{state = 1}> : () -> () loc("op2")
^b3(%b3_0: index, %b3_1: i8):
  %v3 = "rf.b"() : () -> (f32) loc("op3")
  %v4 = "rf.b"(%v3, %v1#2, %v3) : (f32, index, f32) -> (index) loc("op4")
  %v5 = "rf.a"(%v3, %b3_0, %b3_1) ({
  ^b4(%b4_0: index, %b4_1: i8):
    %v6 = "rf.c"(%b4_0, %b3_0, %b4_0, %v1#3) ({
    ^b5(%b5_0: f32, %b5_1: f32, %b5_2: f32, %b5_3: f32):
      "rf.br"()[^b6] : () -> () loc("op7")
    ^b6(%b6_0: index, %b6_1: f32, %b6_2: index):
      "rf.ret"(%b5_0) <{state = 1}> : (f32) -> () loc("op8")
    }) : (index, index, index, index) -> (index) loc("op6")
    %v9:2 = "rf.a"(%b4_1) <{state = 2}> {note = 2} : (i8) -> (f32, f32) loc("op9")
    "rf.br"()[^b7, ^b8] : () -> () loc("op10")
  ^b7:
    "rf.br"()[^b9] : () -> () loc("op11")
  ^b8(%b8_0: index, %b8_1: i8):
    "rf.ret"() <{state = 1}> : () -> () loc("op12")
  ^b9(%b9_0: i8, %b9_1: index):
    "rf.ret"() : () -> () loc("op13")
  }) : (f32, index, i8) -> (f32) loc("op5")
  "rf.br"(%b3_1)[^b11] <{state = 3}> : (i8) -> () loc("op14")
^b10(%b10_0: i8, %b10_1: i8):
  "rf.ret"(%b10_0) <{state = 3}> : (i8) -> () loc("op15")
^b11:
  "rf.br"()[^b11] : () -> () loc("op16")
}) : () -> () loc("op0")
