rollfuzz.case version 1 attributes {reconcile, twin = "heap"} {
  rollfuzz.converter {i8 = [i8, i32, i8], i64 = [], f32 = [i8]}
  rollfuzz.converter {i8 = [i8, f32]}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, rehearse = 2} {
    rollfuzz.do "modify-location" {index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "modify-to-new-block" {on = "inner 1"}
    rollfuzz.do "create" {op = "rf.d", state = 2, types = [i32, i8], values = ["new 2"]}
    rollfuzz.do "modify-to-new-op" {op = "rf.graph", types = [i8]}
    rollfuzz.do "replace" {on = "new 0", values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0, %b1_0) : (i8, i8, i8, i8, i8) -> (i32) loc("op1")
  %v2 = "rf.b"(%v1, %b1_0) ({
  ^b2(%b2_0: i8):
    "rf.br"()[^b3, ^b5] : () -> () loc("op3")
  ^b3:
    "rf.br"()[^b4] : () -> () loc("op4")
  ^b4:
    %v5 = "rf.b"(%b1_0) <{state = 3}> {note = 2} : (i8) -> (i8) loc("op5")
    "rf.ret"() : () -> () loc("op6")
  ^b5(%b5_0: i8, %b5_1: i8):
    "rf.ret"() : () -> () loc("op7")
  }) : (i32, i8) -> (i8) loc("op2")
  "rf.br"()[^b6] : () -> () loc("op8")
^b6:
  %v9:2 = "rf.b"(%b1_0) <{state = 2}> {note = 1} : (i8) -> (i8, i8) loc("op9")
  "rf.ret"() : () -> () loc("op10")
}) : () -> () loc("op0")
