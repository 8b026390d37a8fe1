rollfuzz.case version 1 attributes {no_rollback} {
  rollfuzz.converter {f32 = [i32]}
  rollfuzz.converter {i32 = [], index = [i32, index]}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert-function"
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "move-before" {at = "parent 1"}
    rollfuzz.do "create" {types = [f32, f32], values = ["new 0", "original 0", "new-value 0", "operand 0"]}
    rollfuzz.do "erase"
    rollfuzz.do "create" {op = "rf.d", types = [index, i32], values = ["operand 0"]}
    rollfuzz.do "replace" {values = ["new 1", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", pdl = "ranges", recursive} {
    rollfuzz.do "replace" {on = "def 6"}
    rollfuzz.do "move-before" {on = "new 1"}
    rollfuzz.do "modify-attribute" {index = 21}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 5} {
    rollfuzz.do "modify-properties" {cancel}
    rollfuzz.do "convert-region" {values = ["operand 0", "new 0"]}
    rollfuzz.do "create" {op = "rf.d", values = ["operand 0", "original 0", "operand 0"], index = 1}
    rollfuzz.do "fail"
    rollfuzz.do "forward"
    rollfuzz.do "modify-to-new-op" {on = "other 6", op = "rf.d", types = [index]}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "replace-uses" {values = ["operand 3", "operand 2", "piece 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [f32], values = ["new 0", "operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", pdl = "ranges", recursive} {
    rollfuzz.do "replace" {on = "def 6"}
    rollfuzz.do "move-before" {on = "new 1"}
    rollfuzz.do "modify-attribute" {index = 21}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, generates = "rf.a"} {
    rollfuzz.do "create" {op = "rf.e", types = [f32], values = ["new-value 2", "new 1", "operand 0"], index = 155}
    rollfuzz.do "create" {op = "rf.graph", values = ["new-value 0"]}
    rollfuzz.do "convert-signature" {on = "other 1", types = [i32, f32], index = 4}
    rollfuzz.do "move-before" {at = "inner 0"}
    rollfuzz.do "create" {at = "user 0", op = "rf.d", state = 3, types = [i1], values = ["original 2"], index = 22}
    rollfuzz.do "convert-signature" {on = "parent 0", types = [index], values = ["operand 0"], index = 17}
    rollfuzz.do "modify-operands" {values = ["operand 2", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", pdl = "ranges", recursive} {
    rollfuzz.do "replace" {on = "def 6"}
    rollfuzz.do "move-before" {on = "new 1"}
    rollfuzz.do "modify-attribute" {index = 21}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert-function"
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert-function"
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: i32):
  %v1 = "rf.d"(%b1_0) : (f32) -> (i32) loc("op1")
  %v2 = "rf.a"(%b1_0) : (f32) -> (i32) loc("op2")
  %v3 = "rf.b"(%b1_0, %v2) ({
  }) {note = 2} : (f32, i32) -> (i32) loc("op3")
  %v4 = "rf.b"(%b1_1, %v2, %b1_0, %v3) ({
  ^b2(%b2_0: f32):
    "rf.br"()[^b3] : () -> () loc("op5")
  ^b3(%b3_0: f32):
    %v6 = "rf.b"(%v3) <{state = 2}> ({
    ^b4(%b4_0: f32):
      "rf.br"(%v3)[^b5] : (i32) -> () loc("op7")
    ^b5:
      "rf.br"()[^b5, ^b6] <{state = 1}> : () -> () loc("op8")
    ^b6(%b6_0: i32):
      %v9 = "rf.a"(%b6_0, %b6_0, %b6_0) <{state = 1}> : (i32, i32, i32) -> (i32) loc("op9")
      "rf.b"(%v3, %b6_0, %b6_0) ({
      ^b7(%b7_0: f32, %b7_1: f32, %b7_2: f32):
      }) : (i32, i32, i32) -> () loc("op10")
      "rf.br"()[^b8] : () -> () loc("op11")
    ^b8(%b8_0: f32, %b8_1: f32, %b8_2: f32):
      "rf.br"()[^b8] : () -> () loc("op12")
    }) : (i32) -> (f32) loc("op6")
    "rf.br"()[^b3] <{state = 2}> : () -> () loc("op13")
  }) : (i32, i32, f32, i32) -> (f32) loc("op4")
  %v14 = "rf.a"(%v2, %v1, %v2, %v1) : (i32, i32, i32, i32) -> (i32) loc("op14")
  %v15:2 = "rf.a"(%v4, %v4) <{state = 3}> ({
    "rf.ret"() : () -> () loc("op16")
  }) : (f32, f32) -> (f32, f32) loc("op15")
  "rf.b"() : () -> () loc("op17")
  %v18:2 = "rf.a"(%v15#0) <{state = 3}> ({
  ^b10(%b10_0: i32, %b10_1: i32):
    "rf.ret"() : () -> () loc("op19")
  }) {note = 2} : (f32) -> (i32, f32) loc("op18")
  "rf.br"()[^b11] : () -> () loc("op20")
^b11(%b11_0: i32, %b11_1: i32):
  "rf.ret"() : () -> () loc("op21")
}) : () -> () loc("op0")
