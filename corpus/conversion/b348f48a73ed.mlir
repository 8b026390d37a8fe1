rollfuzz.case version 1 attributes {mode = "analysis", keep_casts, label_casts, twin = "heap"} {
  rollfuzz.converter {i8 = [i8, i32, i8], f32 = [i8]}
  rollfuzz.converter {i8 = []}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, generates = "rf.d", rehearse = 2} {
    rollfuzz.do "modify-location" {index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 1} {
    rollfuzz.do "flatten-region" {index = 3}
    rollfuzz.do "erase" {on = "user 1"}
    rollfuzz.do "convert-signature" {values = ["operand 0"], index = 3}
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i32], values = ["new 0", "operand 2", "operand 0"]}
    rollfuzz.do "convert" {op = "rf.e", fold = "in-place", index = 16}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0, %b1_0) : (i8, i8, i8, i8, i8) -> (i32) loc("op1")
  %v2:8 = "rf.c"(%v1) ({
  ^b2(%b2_0: i8):
  }) {note = 1} : (i32) -> (i32, i32, i32, i8, i8, i8, i8, i32) loc("op2")
  %v3 = "rf.b"(%v1, %b1_0) ({
  ^b3(%b3_0: i8):
    "rf.br"()[^b4, ^b6] : () -> () loc("op4")
  ^b4:
    "rf.br"()[^b5] : () -> () loc("op5")
  ^b5:
    %v6 = "rf.b"(%b1_0) <{state = 3}> {note = 2} : (i8) -> (i8) loc("op6")
    "rf.ret"() : () -> () loc("op7")
  ^b6(%b6_0: i8, %b6_1: i8):
    "rf.ret"() : () -> () loc("op8")
  }) : (i32, i8) -> (i8) loc("op3")
  "rf.br"()[^b7] : () -> () loc("op9")
^b7:
  %v10:2 = "rf.b"(%b1_0) <{state = 2}> {note = 1} : (i8) -> (i8, i8) loc("op10")
  "rf.ret"() : () -> () loc("op11")
}) : () -> () loc("op0")
