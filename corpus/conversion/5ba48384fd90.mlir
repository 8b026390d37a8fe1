rollfuzz.case version 1 attributes {no_rollback, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i64 = [f32]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.d", converter = 0, recursive} {
    rollfuzz.do "flatten-region" {on = "new 0", state = 3}
    rollfuzz.do "erase-block" {state = 3, fold = "constant-0", index = 20}
    rollfuzz.do "erase-block" {index = 3}
    rollfuzz.do "erase-block" {on = "new 0", index = 20}
    rollfuzz.do "convert-results"
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i64, i64]}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "remap" {values = ["operand 0", "new 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [f32], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "forward"
    rollfuzz.do "convert-region" {types = [i64], values = ["operand 1"], index = 4}
    rollfuzz.do "forward"
    rollfuzz.do "replace-with-new" {on = "parent 0", op = "rf.e"}
    rollfuzz.do "modify-location" {index = 5}
    rollfuzz.do "create" {op = "rf.d", types = [i64], values = ["operand 0", "new 1", "scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "legalize-region"
    rollfuzz.do "erase-block"
    rollfuzz.do "replace" {on = "new 0", values = ["operand 1"]}
    rollfuzz.do "convert-region" {on = "parent 0", types = [i64], values = ["piece 1"]}
    rollfuzz.do "erase-results" {on = "def 0"}
    rollfuzz.do "convert" {op = "rf.d", index = 4}
    rollfuzz.do "convert-signature" {types = [i8], values = ["operand 2"], index = 74}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0, rehearse = 1} {
    rollfuzz.do "modify-two" {on = "new 1", state = 1}
    rollfuzz.do "modify-two" {on = "def 1", index = 4, cancel}
    rollfuzz.do "replace-with-new" {op = "builtin.unrealized_conversion_cast", state = 2, types = [index, i64, i64, i64, i64], values = ["new 0", "piece 3", "operand 0", "piece 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert-region" {types = [i64], values = ["operand 1"], index = 4}
    rollfuzz.do "forward"
    rollfuzz.do "replace-with-new" {on = "parent 0", op = "rf.e"}
    rollfuzz.do "modify-location" {index = 5}
    rollfuzz.do "create" {op = "rf.d", types = [i64], values = ["operand 0", "new 1", "scope 1"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i8, %b1_2: i8):
  "rf.b"(%b1_0, %b1_2, %b1_1) ({
  ^b2(%b2_0: i1, %b2_1: i1, %b2_2: i32, %b2_3: i8):
    %v2 = "rf.b"(%b1_2, %b2_3, %b2_2, %b2_0) ({
    ^b3(%b3_0: i32, %b3_1: i32):
      "rf.br"()[^b4] <{state = 3}> : () -> () loc("op3")
    ^b4(%b4_0: i32):
      "rf.br"(%b4_0)[^b5] : (i32) -> () loc("op4")
    ^b5(%b5_0: i1, %b5_1: i1):
      %v5 = "rf.d"(%b5_0, %b5_0) : (i1, i1) -> (i8) loc("op5")
      "rf.br"()[^b5] : () -> () loc("op6")
    }) {note = 1} : (i8, i8, i32, i1) -> (i1) loc("op2")
    "rf.br"()[^b7] : () -> () loc("op7")
  ^b6(%b6_0: i32, %b6_1: i8, %b6_2: i8):
    "rf.br"()[^b12] : () -> () loc("op8")
  ^b7(%b7_0: i1, %b7_1: i32, %b7_2: i8):
    %v9 = "rf.a"(%b7_0, %b1_2, %b7_2, %b7_1) ({
    ^b8(%b8_0: i8, %b8_1: i1, %b8_2: i32):
      "rf.b"(%v2) : (i1) -> () loc("op10")
      "rf.br"(%b8_1)[^b9] <{state = 3}> : (i1) -> () loc("op11")
    ^b9(%b9_0: i32, %b9_1: i32):
      %v12 = "rf.const"() : () -> (i8) loc("op12")
      "rf.br"()[^b10, ^b11] : () -> () loc("op13")
    ^b10(%b10_0: i32, %b10_1: i1, %b10_2: i32):
      "rf.ret"() <{state = 2}> : () -> () loc("op14")
    ^b11(%b11_0: i8):
      "rf.ret"() : () -> () loc("op15")
    }) {note = 1} : (i1, i8, i8, i32) -> (i8) loc("op9")
    %v16:2 = "rf.e"(%b7_0) {note = 1} : (i1) -> (i8, i32) loc("op16")
    %v17 = "builtin.unrealized_conversion_cast"(%v16#0) : (i8) -> (i32) loc("op17")
    %v18:2 = "rf.b"(%b2_1, %v16#0, %v16#1, %v16#0) <{state = 3}> : (i1, i8, i32, i8) -> (i32, i8) loc("op18")
    "rf.br"()[^b6] <{state = 2}> : () -> () loc("op19")
  ^b12(%b12_0: i1, %b12_1: i8):
    "rf.ret"(%b12_0) : (i1) -> () loc("op20")
  }, {
  ^b13(%b13_0: i1):
    %v21 = "builtin.unrealized_conversion_cast"(%b1_1) : (i8) -> (i1) loc("op21")
    %v22 = "rf.a"(%v21) ({
    ^b14(%b14_0: i1):
    }) : (i1) -> (i32) loc("op22")
  }) : (i1, i8, i8) -> () loc("op1")
  %v23:3 = "rf.a"(%b1_1, %b1_2) <{state = 1}> ({
  ^b15(%b15_0: i32, %b15_1: i8):
    "rf.br"()[^b16, ^b17, ^b18] : () -> () loc("op24")
  ^b16(%b16_0: i1, %b16_1: i8):
    "rf.br"(%b16_1)[^b16] : (i8) -> () loc("op25")
  ^b17(%b17_0: i32, %b17_1: i32, %b17_2: i32, %b17_3: i8):
    "rf.ret"(%b17_1) <{state = 3}> : (i32) -> () loc("op26")
  ^b18(%b18_0: i32):
    "rf.ret"() : () -> () loc("op27")
  }) : (i8, i8) -> (i32, i8, i8) loc("op23")
  "rf.ret"() : () -> () loc("op28")
}) : () -> () loc("op0")
