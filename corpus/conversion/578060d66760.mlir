rollfuzz.case version 1 attributes {detached, label_casts, twin = "reuse", reuse = "one-class", pass_over = 265} {
  rollfuzz.converter
  rollfuzz.converter {i8 = [f32, f32], i32 = [i8, i8]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, recursive} {
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.e", types = [f32], values = ["original 2", "scope 0"]}
    rollfuzz.do "replace-uses" {values = ["operand 1", "new 2", "operand 0", "piece 0"]}
    rollfuzz.do "convert-signature" {types = [f32, f32], values = ["operand 1", "operand 0"]}
    rollfuzz.do "create" {types = [i8], values = ["new 0", "operand 0", "operand 1"], index = 11}
    rollfuzz.do "replace-with-new" {op = "rf.graph", values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1, rehearse = 4} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i8], values = ["new-value 1", "operand 6", "operand 0"]}
    rollfuzz.do "create-block" {types = [i8], index = 4}
    rollfuzz.do "replace" {on = "new 1"}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [f32], values = ["new 0", "operand 0", "operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create" {types = [i32, i32, i32, i32, i32, i32], values = ["new 1", "new 1", "new 0"], index = 12}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "move-before" {at = "parent 2"}
    rollfuzz.do "modify-successor" {on = "new 0", index = 4}
    rollfuzz.do "modify-successor" {on = "new 1", state = 3, index = 1}
    rollfuzz.do "replace-with-new" {on = "user 2", op = "rf.e", state = 3, types = [i32, i32], values = ["new 0"]}
    rollfuzz.do "forward" {index = 13}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, converter = 0, rehearse = 2} {
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d", index = 144}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, generates = "rf.b", rehearse = 2} {
    rollfuzz.do "create" {op = "rf.b", state = 1, types = [i8], values = ["new 0"], index = 2}
    rollfuzz.do "create" {at = "parent 1", op = "rf.b"}
    rollfuzz.do "create" {op = "rf.e", types = [i32], values = ["operand 1"]}
    rollfuzz.do "replace" {values = ["operand 1"]}
    rollfuzz.do "clone" {on = "new 0"}
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: i32, %b1_2: index, %b1_3: index):
  %v1 = "rf.a"(%b1_0) <{fold = "constant-1"}> : (index) -> (index) loc("op1")
  "rf.b"(%b1_2, %b1_1, %v1) ({
  ^b2(%b2_0: i32):
    %v3:2 = "rf.e"(%b2_0, %b1_3) <{state = 1}> ({
      "rf.ret"() <{state = 2}> : () -> () loc("op4")
    }) {note = 2} : (i32, index) -> (i32, i32) loc("op3")
    "rf.ret"() : () -> () loc("op5")
  }) : (index, i32, index) -> () loc("op2")
  %v6 = "rf.b"() <{fold = "operands"}> ({
  ^b4(%b4_0: i32):
  }, {
  ^b5(%b5_0: index):
    %v7 = "rf.e"(%b5_0, %b5_0) ({
    ^b6(%b6_0: i32, %b6_1: i32, %b6_2: index):
      "rf.br"()[^b7] : () -> () loc("op8")
    ^b7(%b7_0: i32, %b7_1: index, %b7_2: i32):
      "rf.ret"(%b7_1) : (index) -> () loc("op9")
    }) : (index, index) -> (i32) loc("op7")
  }) : () -> (index) loc("op6")
  %v10 = "rf.a"(%b1_1, %v6) {note = 1} : (i32, index) -> (index) loc("op10")
  %v11 = "rf.c"(%v10, %b1_1, %v1, %v10) <{fold = "constant-1", state = 2}> {note = 3} : (index, i32, index, index) -> (index) loc("op11")
  %v12 = "rf.b"() ({
    "rf.ret"(%v6) <{state = 3}> : (index) -> () loc("op13")
  }) : () -> (index) loc("op12")
  %v14:2 = "rf.d"(%v12) <{fold = "constant-1", state = 2}> ({
  ^b9(%b9_0: i32):
    "rf.br"()[^b10] : () -> () loc("op15")
  ^b10(%b10_0: index, %b10_1: index, %b10_2: index):
    "rf.ret"(%b10_1) <{state = 1}> : (index) -> () loc("op16")
  }) : (index) -> (index, index) loc("op14")
  %v17:5 = "rf.d"(%b1_2) ({
  ^b11(%b11_0: i32):
    "rf.br"()[^b12] : () -> () loc("op18")
  ^b12(%b12_0: i32, %b12_1: index, %b12_2: index, %b12_3: index):
    %v19 = "rf.e"(%b12_0) <{state = 1}> : (i32) -> (i8) loc("op19")
    %v20 = "rf.b"(%v19) ({
      "rf.br"()[^b14] : () -> () loc("op21")
    ^b14:
      "rf.ret"() : () -> () loc("op22")
    }) : (i8) -> (index) loc("op20")
    "rf.ret"() <{state = 1}> : () -> () loc("op23")
  }) {note = 2} : (index) -> (index, index, index, index, index) loc("op17")
  "rf.ret"() : () -> () loc("op24")
}) : () -> () loc("op0")
