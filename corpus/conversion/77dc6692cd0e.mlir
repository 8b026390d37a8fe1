rollfuzz.case version 1 attributes {mode = "full", listener, detached, reconcile, twin = "heap"} {
  rollfuzz.converter {i8 = [index, index], index = [i32], style = "by-value"}
  rollfuzz.converter {i8 = [], i32 = [i8, i8, i8], index = [i8]}
  rollfuzz.converter {i8 = [index], style = "sparse"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "remap" {values = ["scope 2"]}
    rollfuzz.do "modify-two" {at = "other 14", index = 446}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 2} {
    rollfuzz.do "erase-block" {index = 18}
    rollfuzz.do "convert" {op = "rf.c", index = 1}
    rollfuzz.do "replace" {values = ["scope 0"]}
    rollfuzz.do "remap" {at = "inner 0", values = ["new 1"]}
    rollfuzz.do "create" {at = "new 3", op = "rf.c", values = ["original 1"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 2} {
    rollfuzz.do "erase-block" {index = 582}
    rollfuzz.do "remap" {at = "new 1"}
    rollfuzz.do "create" {at = "other 13", op = "rf.d", types = [i32, i8], values = ["piece 5"], index = 214}
    rollfuzz.do "modify-operands" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 4} {
    rollfuzz.do "modify-operands" {values = ["original 0", "argument 0"]}
    rollfuzz.do "fail"
    rollfuzz.do "replace-with-new" {state = 1, types = [i32], values = ["piece 5", "new-value 1", "argument 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "convert" {op = "rf.e"}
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
      "rf.ret"() : () -> () loc("op6")
    }) : (i8, i8, i32, i32, i32) -> (i32) loc("op5")
    %v7 = "rf.a"() <{state = 2}> ({
    ^b4(%b4_0: i8):
      "rf.br"(%b4_0)[^b5, ^b7] <{state = 3}> : (i8) -> () loc("op8")
    ^b5:
      "rf.br"()[^b6] : () -> () loc("op9")
    ^b6(%b6_0: i32):
      "rf.ret"(%v5) : (i32) -> () loc("op10")
    ^b7(%b7_0: index, %b7_1: i8):
      %v11 = "rf.b"(%b7_1, %b7_1, %b4_0) <{state = 3}> : (i8, i8, i8) -> (i32) loc("op11")
      "rf.ret"() : () -> () loc("op12")
    }) {note = 2} : () -> (index) loc("op7")
    "rf.br"()[^b8, ^b9] : () -> () loc("op13")
  ^b8(%b8_0: i32):
    "rf.br"()[^b10] : () -> () loc("op14")
  ^b9(%b9_0: i32):
    "rf.ret"() <{state = 3}> : () -> () loc("op15")
  ^b10(%b10_0: i32, %b10_1: i8):
    %v16:2 = "rf.b"(%b10_1) ({
      %v17 = "rf.d"(%b2_0) <{state = 3}> ({
      ^b12(%b12_0: i8):
        "rf.br"()[^b13, ^b14] <{state = 1}> : () -> () loc("op18")
      ^b13(%b13_0: index, %b13_1: i32):
        "rf.ret"() : () -> () loc("op19")
      ^b14(%b14_0: index):
        "rf.br"()[^b15] : () -> () loc("op20")
      ^b15(%b15_0: i32, %b15_1: index, %b15_2: i8):
        "rf.ret"() : () -> () loc("op21")
      }) : (i8) -> (i32) loc("op17")
      "rf.br"()[^b16] : () -> () loc("op22")
    ^b16(%b16_0: i32):
      "rf.br"()[^b16] <{state = 3}> : () -> () loc("op23")
    }) : (i8) -> (index, index) loc("op16")
    "rf.ret"() <{state = 3}> : () -> () loc("op24")
  }) : () -> (i8) loc("op4")
  %v25 = "rf.c"(%v4, %v4, %v4, %v4) ({
  ^b17(%b17_0: i8, %b17_1: i32, %b17_2: index):
    "rf.ret"() <{state = 3}> : () -> () loc("op26")
  }) {note = 2} : (i8, i8, i8, i8) -> (i32) loc("op25")
  %v27 = "rf.c"(%v1, %v4, %v2) <{state = 1}> {note = 1} : (i32, i8, i8) -> (i32) loc("op27")
  %v28 = "rf.b"(%v3, %v1, %v4, %v3) <{state = 2}> {note = 2} : (i32, i32, i8, i32) -> (i32) loc("op28")
  "rf.br"()[^b18, ^b19, ^b20] : () -> () loc("op29")
^b18(%b18_0: i8, %b18_1: i32, %b18_2: i32, %b18_3: i32):
  "rf.ret"() : () -> () loc("op30")
^b19(%b19_0: i32):
  "rf.ret"() <{state = 3}> : () -> () loc("op31")
^b20(%b20_0: index, %b20_1: i32):
  "rf.ret"() : () -> () loc("op32")
}) : () -> () loc("op0")
