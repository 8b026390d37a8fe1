rollfuzz.case version 1 attributes {listener, detached, twin = "skipped"} {
  rollfuzz.converter {index = [index, index]}
  rollfuzz.converter {i1 = [i64, i64, i1], index = [f32], source = "missing", target = "missing"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 2} {
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [index, i8]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "legalize-region"
    rollfuzz.do "legalize-region" {index = 22}
    rollfuzz.do "move-before" {at = "new 1"}
    rollfuzz.do "create-block" {on = "inner 3", types = [i64, i64, i64, index, i64, i64, i64], index = 4}
    rollfuzz.do "convert" {op = "rf.d", fold = "operands", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 1, converter = 0, rehearse = 0} {
    rollfuzz.do "modify-successor" {fold = "in-place", index = 415}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2} {
    rollfuzz.do "create" {op = "rf.e", types = [index], values = ["operand 0", "new 0"], index = 22}
    rollfuzz.do "create" {op = "rf.e", types = [index], values = ["new 0"]}
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i64], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i32], values = ["new-value 0", "new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "erase-block" {index = 79}
    rollfuzz.do "forward" {index = 20}
    rollfuzz.do "replace" {values = ["original 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [index], values = ["operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 2} {
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [index, i8]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e", index = 5}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br", when = 0, converter = 1} {
    rollfuzz.do "modify-properties" {on = "inner 2"}
    rollfuzz.do "modify-operands" {on = "new 0", state = 1, values = ["operand 1"]}
    rollfuzz.do "convert-signature" {values = ["scope 0"], index = 1}
    rollfuzz.do "modify-attribute"
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  "rf.a"(%b1_0) ({
  ^b2(%b2_0: index):
    "rf.ret"() : () -> () loc("op2")
  }) : (i64) -> () loc("op1")
  %v3 = "rf.a"(%b1_0, %b1_0) ({
  ^b3(%b3_0: i64, %b3_1: i64, %b3_2: index):
    "rf.br"()[^b4, ^b6] : () -> () loc("op4")
  ^b4(%b4_0: i64, %b4_1: index, %b4_2: index):
    %v5:2 = "rf.e"(%b4_0) <{fold = "constant-0"}> ({
    ^b5(%b5_0: index):
      "rf.ret"(%b5_0) : (index) -> () loc("op6")
    }) {note = 1} : (i64) -> (i64, index) loc("op5")
    "rf.br"()[^b4, ^b7] <{state = 2}> : () -> () loc("op7")
  ^b6(%b6_0: i64, %b6_1: index, %b6_2: index):
    "rf.br"(%b6_1)[^b6] <{state = 2}> : (index) -> () loc("op8")
  ^b7(%b7_0: index, %b7_1: i64):
    "rf.ret"() : () -> () loc("op9")
  }) : (i64, i64) -> (index) loc("op3")
  %v10:2 = "rf.b"(%v3) <{state = 1}> ({
  ^b8(%b8_0: index, %b8_1: i64):
    "rf.br"()[^b9] : () -> () loc("op11")
  ^b9(%b9_0: index):
    %v12 = "rf.a"(%b1_0) : (i64) -> (i64) loc("op12")
    "rf.br"()[^b9] : () -> () loc("op13")
  }) : (index) -> (index, i64) loc("op10")
  "rf.b"(%v3, %v10#0, %v10#1, %v3) ({
  ^b10(%b10_0: index):
    "rf.br"(%b10_0)[^b11, ^b13] : (index) -> () loc("op15")
  ^b11(%b11_0: index):
    "rf.br"(%b11_0)[^b11, ^b12] <{state = 2}> : (index) -> () loc("op16")
  ^b12(%b12_0: i64, %b12_1: i64, %b12_2: index, %b12_3: index):
    "rf.ret"() : () -> () loc("op17")
  ^b13:
    "rf.br"()[^b13] : () -> () loc("op18")
  }) : (index, index, i64, index) -> () loc("op14")
  %v19 = "rf.c"(%b1_0, %v10#0) : (i64, index) -> (i64) loc("op19")
  "rf.c"(%v19, %v19, %v19) ({
  ^b14(%b14_0: i64):
    "rf.ret"() : () -> () loc("op21")
  }) : (i64, i64, i64) -> () loc("op20")
  "rf.br"()[^b15] : () -> () loc("op22")
^b15(%b15_0: index):
  "rf.br"()[^b15, ^b16] : () -> () loc("op23")
^b16(%b16_0: index):
  %v24:3 = "rf.c"(%b16_0, %b16_0) : (index, index) -> (index, i64, index) loc("op24")
  %v25:8 = "rf.c"(%v24#1, %v24#1) ({
  ^b17(%b17_0: index, %b17_1: i64, %b17_2: index):
    %v26:3 = "rf.c"(%b17_2, %b16_0) ({
      "rf.br"()[^b19] : () -> () loc("op27")
    ^b19(%b19_0: i64):
      "rf.ret"() : () -> () loc("op28")
    }) : (index, index) -> (i64, index, i64) loc("op26")
    "rf.br"()[^b20] <{state = 1}> : () -> () loc("op29")
  ^b20(%b20_0: index, %b20_1: index):
    "rf.br"(%b20_0)[^b21] <{state = 3}> : (index) -> () loc("op30")
  ^b21(%b21_0: i64, %b21_1: i64):
    "rf.br"(%b21_0)[^b21, ^b22] : (i64) -> () loc("op31")
  ^b22(%b22_0: index, %b22_1: index, %b22_2: i64):
    "rf.ret"(%b22_0) : (index) -> () loc("op32")
  }) : (i64, i64) -> (i64, i64, index, index, i64, i64, i64, index) loc("op25")
  "rf.br"()[^b16] : () -> () loc("op33")
}) : () -> () loc("op0")
