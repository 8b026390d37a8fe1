rollfuzz.case version 1 attributes {mode = "full", listener, detached, twin = "heap"} {
  rollfuzz.converter {i32 = [i64, i8], i64 = [i8]}
  rollfuzz.converter {i64 = [], style = "by-value"}
  rollfuzz.converter {i8 = [i32]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", when = 0, benefit = 3} {
    rollfuzz.do "forward"
    rollfuzz.do "convert-function"
    rollfuzz.do "replace-multiple" {on = "def 3", values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 2} {
    rollfuzz.do "modify-attribute" {on = "def 0", index = 5}
    rollfuzz.do "convert-function" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 1, rehearse = 2} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i64):
  "rf.func"() ({
  ^b2(%b2_0: i64):
  }) {function_type = (i64) -> (i8, i64), sym_name = "f"} : () -> () loc("op1")
  "rf.a"(%b1_0, %b1_0, %b1_0) <{state = 3}> ({
  ^b3:
  }) : (i64, i64, i64) -> () loc("op2")
  "rf.c"(%b1_0, %b1_0) <{state = 3}> : (i64, i64) -> () loc("op3")
  %v4 = "rf.a"(%b1_0) <{state = 3}> {note = 3} : (i64) -> (i32) loc("op4")
  %v5 = "rf.b"(%b1_0, %v4, %b1_0) : (i64, i32, i64) -> (i64) loc("op5")
  "rf.func"() ({
    %v7 = "rf.b"() <{state = 2}> : () -> (i64) loc("op7")
    "rf.br"()[^b5, ^b6] : () -> () loc("op8")
  ^b5(%b5_0: i64, %b5_1: i8, %b5_2: i64):
    "rf.br"(%b5_1)[^b7] <{state = 1}> : (i8) -> () loc("op9")
  ^b6(%b6_0: i64, %b6_1: i8):
    "rf.ret"() : () -> () loc("op10")
  ^b7(%b7_0: i32):
    "rf.b"(%b5_1) {note = 1} : (i8) -> () loc("op11")
    "rf.ret"() <{state = 3}> : () -> () loc("op12")
  }) {function_type = () -> (), note = 3, sym_name = "f"} : () -> () loc("op6")
  %v13 = "rf.b"(%v5, %v5, %v5, %v5) {note = 1} : (i64, i64, i64, i64) -> (i32) loc("op13")
  "rf.br"(%v13)[^b8, ^b9] : (i32) -> () loc("op14")
^b8(%b8_0: i8):
  "rf.ret"() : () -> () loc("op15")
^b9(%b9_0: i8):
  "rf.func"() ({
  ^b10(%b10_0: i32):
    "rf.func"() <{state = 2}> ({
    }) {function_type = () -> (), sym_name = "f"} : () -> () loc("op17")
    "rf.br"()[^b15, ^b11] : () -> () loc("op18")
  ^b11(%b11_0: i8):
    %v19 = "rf.c"(%b10_0) : (i32) -> (i8) loc("op19")
    "rf.a"(%b11_0, %b10_0, %b10_0) ({
    ^b12(%b12_0: i32, %b12_1: i8):
      %v21 = "rf.b"(%b12_1) ({
      ^b13(%b13_0: i8):
        "rf.br"()[^b14] : () -> () loc("op22")
      ^b14:
        "rf.ret"() : () -> () loc("op23")
      }) : (i8) -> (i8) loc("op21")
    }) : (i8, i32, i32) -> () loc("op20")
    "rf.ret"() : () -> () loc("op24")
  ^b15(%b15_0: i64, %b15_1: i32, %b15_2: i32):
    "rf.br"()[^b15, ^b16] : () -> () loc("op25")
  ^b16:
    "rf.ret"() : () -> () loc("op26")
  }) {function_type = (i32) -> (), note = 2, sym_name = "f"} : () -> () loc("op16")
  "rf.ret"(%v13) <{state = 1}> : (i32) -> () loc("op27")
}) : () -> () loc("op0")
