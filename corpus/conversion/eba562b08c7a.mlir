rollfuzz.case version 1 attributes {mode = "analysis", twin = "heap"} {
  rollfuzz.converter {index = [index, i1, i1], style = "sparse", keeps_odd}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "by-state"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1} {
    rollfuzz.do "move-after" {on = "other 0", at = "new 4"}
    rollfuzz.do "inline-region" {on = "new 1", at = "new 1", index = 2}
    rollfuzz.do "erase-block" {index = 3}
    rollfuzz.do "replace" {on = "def 1"}
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [f32, f32], values = ["argument 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, generates = "rf.c", rehearse = 7} {
    rollfuzz.do "convert" {op = "rf.e", state = 2, index = 614}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.b", types = [i64, f32], values = ["operand 0", "scope 1", "scope 2"]}
    rollfuzz.do "convert" {op = "rf.b", index = 619}
    rollfuzz.do "replace" {on = "user 0"}
    rollfuzz.do "replace-with-new" {on = "inner 1", op = "rf.c", types = [i64], values = ["argument 1", "piece 0", "scope 0", "original 1"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i32], values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "replace-uses" {at = "new 6"}
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "replace" {on = "new 1", values = ["original 0"]}
    rollfuzz.do "remap" {values = ["new 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [f32], values = ["argument 1", "new-value 0", "piece 0", "new 1"]}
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
      "rf.br"()[^b6] : () -> () loc("op8")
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
