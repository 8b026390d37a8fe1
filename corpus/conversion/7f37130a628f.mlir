rollfuzz.case version 1 attributes {folding = "never", listener, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {keeps_odd}
  rollfuzz.converter {i8 = [], f32 = [i8, f32, i8]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1, asks} {
    rollfuzz.do "erase-block" {fold = "operands"}
    rollfuzz.do "convert" {op = "rf.d", index = 9}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, pdl = "ranges", asks, rehearse = 1} {
    rollfuzz.do "replace" {on = "parent 4", values = ["new 0", "operand 0", "operand 2"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i8, f32], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e", index = 4}
    rollfuzz.do "create" {op = "rf.e", types = [i8], values = ["new 0", "operand 1", "new 0", "operand 2"], index = 6}
    rollfuzz.do "create-or-fold" {op = "rf.b", types = [i8, i8]}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: i8, %b1_2: i8):
  "rf.e"(%b1_0) : (f32) -> () loc("op1")
  %v2 = "rf.a"(%b1_0, %b1_0) {note = 2} : (f32, f32) -> (f32) loc("op2")
  %v3:2 = "rf.a"() : () -> (i8, i8) loc("op3")
  %v4 = "rf.e"(%v3#1) : (i8) -> (i8) loc("op4")
  "rf.br"()[^b2] : () -> () loc("op5")
^b2:
  "rf.ret"() <{state = 1}> : () -> () loc("op6")
}) : () -> () loc("op0")
