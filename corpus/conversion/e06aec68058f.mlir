rollfuzz.case version 1 attributes {no_rollback, twin = "reuse", reuse = "by-size", pass_over = 10656} {
  rollfuzz.converter {i8 = [i64], style = "by-value"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal", recursive = "without-note"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", when = 2, benefit = 4, converter = 0} {
    rollfuzz.do "replace" {on = "def 1", values = ["argument 0", "new 0"]}
    rollfuzz.do "convert" {op = "rf.e", index = 1}
    rollfuzz.do "modify-two" {at = "other 0", state = 2, fold = "operands", cancel}
    rollfuzz.do "modify-successor" {index = 7}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, one_to_one} {
    rollfuzz.do "wrap-argument" {op = "rf.d", index = 4}
    rollfuzz.do "convert" {op = "rf.d", fold = "operands"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 3} {
    rollfuzz.do "convert" {op = "rf.const", index = 376}
    rollfuzz.do "modify-to-new-op" {op = "rf.c", fold = "operands", types = [i32, i32]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function" {index = 1}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i32):
  %v1:4 = "rf.a"(%b1_1) <{fold = "constant-0"}> {note = 2} : (i32) -> (i8, i32, i32, i8) loc("op1")
  "rf.func"() ({
    "rf.br"()[^b3] <{state = 2}> : () -> () loc("op3")
  ^b3(%b3_0: i8, %b3_1: i8, %b3_2: i8, %b3_3: i8):
    "rf.br"()[^b5, ^b4] <{state = 3}> : () -> () loc("op4")
  ^b4:
    "rf.b"(%b3_0, %b3_0, %b3_1) <{state = 3}> : (i8, i8, i8) -> () loc("op5")
    "rf.ret"() <{state = 2}> : () -> () loc("op6")
  ^b5(%b5_0: i64, %b5_1: i64):
    %v7 = "rf.d"() ({
      "rf.ret"() : () -> () loc("op8")
    }) : () -> (i8) loc("op7")
    "rf.br"()[^b5] : () -> () loc("op9")
  }) {function_type = () -> (), note = 3, sym_name = "f"} : () -> () loc("op2")
  %v10 = "rf.b"(%v1#1) <{fold = "unbuildable"}> : (i32) -> (i8) loc("op10")
  %v11:6 = "rf.b"(%v1#0, %v10) ({
  ^b7(%b7_0: i8, %b7_1: i8):
    "rf.br"()[^b8] : () -> () loc("op12")
  ^b8:
    "rf.ret"() : () -> () loc("op13")
  }) : (i8, i8) -> (i8, i32, i64, i8, i64, i8) loc("op11")
  %v14 = "rf.b"(%v11#0, %v11#4, %v11#0) <{fold = "unbuildable"}> : (i8, i64, i8) -> (i8) loc("op14")
  "rf.br"()[^b9] : () -> () loc("op15")
^b9(%b9_0: i8, %b9_1: i8, %b9_2: i32):
  %v16 = "rf.b"(%b9_0, %b9_0, %b9_1, %b9_0) {note = 2} : (i8, i8, i8, i8) -> (i64) loc("op16")
  "rf.br"()[^b9] : () -> () loc("op17")
}) : () -> () loc("op0")
