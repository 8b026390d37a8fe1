rollfuzz.case version 1 attributes {folding = "never", keep_casts, no_rollback, twin = "heap"} {
  rollfuzz.converter {i64 = "fails", style = "sparse"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, converter = 0, rehearse = 6} {
    rollfuzz.do "clone" {on = "def 0", at = "other 9"}
    rollfuzz.do "replace-multiple" {on = "def 0", values = ["scope 0", "new-value 0", "new 1", "original 1"]}
    rollfuzz.do "split-block" {at = "def 1", state = 1}
    rollfuzz.do "modify-operands" {values = ["new 1", "scope 0"]}
    rollfuzz.do "modify-operands" {on = "new 0", values = ["scope 1", "operand 0", "original 0", "new 0"], cancel}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0, generates = "rf.e", also_generates = "rf.b", rehearse = 0} {
    rollfuzz.do "modify-successor" {index = 309}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 4, converter = 0, generates = "rf.b", also_generates = "rf.b", rehearse = 0} {
    rollfuzz.do "replace-multiple" {values = ["new 0", "operand 0", "new-value 0", "operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, generates = "rf.c", rehearse = 2} {
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "modify-operands" {values = ["operand 0", "new-value 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i64, %b1_2: i8):
  "rf.func"() <{state = 3}> ({
  ^b2(%b2_0: i64):
    %v2 = "rf.a"(%b2_0) <{state = 3}> : (i64) -> (i8) loc("op2")
    %v3 = "rf.b"(%v2, %v2) <{state = 1}> : (i8, i8) -> (i64) loc("op3")
    %v4 = "rf.b"(%v3, %v2) ({
    ^b3(%b3_0: i64):
      "rf.br"()[^b5, ^b4] : () -> () loc("op5")
    ^b4(%b4_0: i8):
      %v6:2 = "rf.b"(%v3) {note = 3} : (i64) -> (i64, i8) loc("op6")
      "rf.ret"(%v6#1) : (i8) -> () loc("op7")
    ^b5(%b5_0: i64):
      %v8:5 = "rf.c"(%b3_0, %b5_0) ({
      ^b6(%b6_0: i64):
        "rf.br"(%v3)[^b7] : (i64) -> () loc("op9")
      ^b7(%b7_0: i64):
        "rf.ret"() <{state = 2}> : () -> () loc("op10")
      }) {note = 2} : (i64, i64) -> (i8, i8, i8, i8, i64) loc("op8")
      "rf.br"()[^b8] : () -> () loc("op11")
    ^b8:
      "rf.ret"() : () -> () loc("op12")
    }) {note = 2} : (i64, i8) -> (i64) loc("op4")
    %v13 = "rf.a"(%b2_0, %v3) : (i64, i64) -> (i8) loc("op13")
    "rf.ret"() : () -> () loc("op14")
  }) {function_type = (i64) -> (i8, i8), sym_name = "f"} : () -> () loc("op1")
  "rf.ret"() : () -> () loc("op15")
}) : () -> () loc("op0")
