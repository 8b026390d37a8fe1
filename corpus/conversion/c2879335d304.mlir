rollfuzz.case version 1 {
  rollfuzz.converter {i8 = [i8, i32, i8], i32 = "fails", f32 = [i8]}
  rollfuzz.converter
  rollfuzz.legality "rf.c" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, generates = "rf.d"} {
    rollfuzz.do "modify-location" {state = 1, index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "modify-to-new-block" {on = "inner 1"}
    rollfuzz.do "flatten-region"
    rollfuzz.do "modify-to-new-op" {op = "rf.graph", types = [i8, i32]}
    rollfuzz.do "replace" {on = "new 0", values = ["operand 1"]}
    rollfuzz.do "modify-properties" {state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 1, rehearse = 5} {
    rollfuzz.do "flatten-region" {index = 3}
    rollfuzz.do "erase" {on = "user 1"}
    rollfuzz.do "convert-signature" {values = ["operand 0"], index = 3}
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i32], values = ["new 0", "operand 2", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.b"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.e"() : () -> (i32) loc("op1")
  %v2 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0, %b1_0) : (i8, i8, i8, i8, i8) -> (i32) loc("op2")
  %v3 = "rf.b"(%v2, %b1_0) ({
  ^b2(%b2_0: i8):
    "rf.br"()[^b3, ^b5] : () -> () loc("op4")
  ^b3:
    "rf.br"()[^b4] : () -> () loc("op5")
  ^b4:
    %v6:2 = "rf.b"(%b1_0) <{state = 3}> {note = 2} : (i8) -> (i8, i8) loc("op6")
    "rf.ret"() : () -> () loc("op7")
  ^b5(%b5_0: i32, %b5_1: i8, %b5_2: i8):
    "rf.ret"() : () -> () loc("op8")
  }) : (i32, i8) -> (i8) loc("op3")
  "rf.br"()[^b6] : () -> () loc("op9")
^b6(%b6_0: i8):
  %v10 = "rf.b"(%b1_0) <{state = 2}> {note = 1} : (i8) -> (i8) loc("op10")
  "rf.ret"(%v2) : (i32) -> () loc("op11")
}) : () -> () loc("op0")
