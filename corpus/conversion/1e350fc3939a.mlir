rollfuzz.case version 1 attributes {mode = "full", listener, no_rollback, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i8 = [i8, i32], source = "fails"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "modify-operands" {state = 1, values = ["original 3", "operand 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [index, i1]}
    rollfuzz.do "modify-to-new-op" {op = "rf.e", state = 3, types = [index]}
    rollfuzz.do "legalize-region" {index = 612}
    rollfuzz.do "remap" {values = ["new 4"]}
    rollfuzz.do "replace-multiple" {on = "new 0", values = ["operand 0", "new 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [index, i1]}
    rollfuzz.do "modify-to-new-op" {op = "rf.e", state = 3, types = [index]}
    rollfuzz.do "legalize-region" {index = 612}
    rollfuzz.do "remap" {values = ["new 4"]}
    rollfuzz.do "replace-multiple" {on = "new 0", values = ["operand 0", "new 0", "operand 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: i32, %b1_2: index):
  %v1 = "rf.b"(%b1_0, %b1_1, %b1_1, %b1_0) : (index, i32, i32, index) -> (i32) loc("op1")
  %v2 = "rf.b"(%v1, %b1_0, %b1_0) <{state = 1}> ({
  }) {note = 3} : (i32, index, index) -> (i8) loc("op2")
  %v3 = "rf.b"(%b1_1, %b1_1, %b1_0, %v2) : (i32, i32, index, i8) -> (i32) loc("op3")
  %v4 = "rf.b"() ({
  ^b2(%b2_0: i8):
    %v5 = "rf.a"(%b2_0, %v2, %b1_1, %v3, %v1) ({
    ^b3(%b3_0: i8, %b3_1: i32, %b3_2: i8):
    }) : (i8, i8, i32, i32, i32) -> (i32) loc("op5")
    %v6 = "rf.a"() <{state = 2}> ({
    ^b4(%b4_0: i8):
      "rf.br"(%b4_0)[^b5, ^b7] <{state = 3}> : (i8) -> () loc("op7")
    ^b5:
      "rf.br"(%b2_0)[^b6] : (i8) -> () loc("op8")
    ^b6:
      "rf.ret"(%v5) : (i32) -> () loc("op9")
    ^b7(%b7_0: index, %b7_1: i8):
      %v10 = "rf.b"(%b7_1, %b7_1, %b4_0) <{state = 3}> : (i8, i8, i8) -> (i32) loc("op10")
      "rf.ret"() : () -> () loc("op11")
    }) {note = 2} : () -> (index) loc("op6")
    "rf.br"()[^b8, ^b9] : () -> () loc("op12")
  ^b8(%b8_0: i32):
    "rf.br"()[^b10] : () -> () loc("op13")
  ^b9(%b9_0: i32):
    "rf.ret"() <{state = 3}> : () -> () loc("op14")
  ^b10(%b10_0: i32, %b10_1: i8):
    %v15:2 = "rf.b"(%b10_1) ({
      %v16 = "rf.d"(%b2_0) <{state = 3}> ({
      ^b12(%b12_0: i8):
        "rf.br"()[^b13, ^b14] <{state = 1}> : () -> () loc("op17")
      ^b13(%b13_0: index, %b13_1: i32):
        "rf.ret"() : () -> () loc("op18")
      ^b14(%b14_0: index):
        "rf.br"()[^b15] : () -> () loc("op19")
      ^b15(%b15_0: i32, %b15_1: index, %b15_2: i8):
        "rf.ret"() : () -> () loc("op20")
      }) : (i8) -> (i32) loc("op16")
      "rf.br"()[^b16] : () -> () loc("op21")
    ^b16(%b16_0: i32):
      "rf.br"()[^b16] <{state = 3}> : () -> () loc("op22")
    }) : (i8) -> (index, index) loc("op15")
    "rf.ret"() <{state = 3}> : () -> () loc("op23")
  }) : () -> (i8) loc("op4")
  %v24 = "rf.c"(%v4, %v4, %v4, %v4) ({
  ^b17(%b17_0: i8, %b17_1: i32, %b17_2: index):
    "rf.ret"() <{state = 3}> : () -> () loc("op25")
  }) {note = 2} : (i8, i8, i8, i8) -> (i32) loc("op24")
  %v26 = "rf.c"(%v1, %v4, %v2) <{state = 1}> {note = 1} : (i32, i8, i8) -> (i32) loc("op26")
  %v27 = "rf.b"(%v3, %v1, %v4, %v3) <{state = 2}> {note = 2} : (i32, i32, i8, i32) -> (i32) loc("op27")
  "rf.br"()[^b18, ^b19, ^b20] : () -> () loc("op28")
^b18(%b18_0: i8, %b18_1: i32, %b18_2: i32, %b18_3: i32):
  "rf.ret"() : () -> () loc("op29")
^b19(%b19_0: i32):
  "rf.ret"() <{state = 3}> : () -> () loc("op30")
^b20(%b20_0: index, %b20_1: i32):
  "rf.ret"() : () -> () loc("op31")
}) : () -> () loc("op0")
