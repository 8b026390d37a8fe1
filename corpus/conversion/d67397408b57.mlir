rollfuzz.case version 1 attributes {listener, no_rollback, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {index = [f32, index]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "erase" {on = "new 0"}
    rollfuzz.do "convert" {op = "rf.c", state = 3, index = 21}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0, rehearse = 1} {
    rollfuzz.do "convert" {op = "rf.e", state = 2, index = 408}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4} {
    rollfuzz.do "move-after" {on = "new 0"}
    rollfuzz.do "replace" {on = "parent 4", values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.top", benefit = 2, converter = 0, recursive} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert-signature" {types = [i8, f32], values = ["new 0"], index = 14}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "modify-to-new-block" {on = "other 13", repeat = 4}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32):
  %v1:3 = "rf.e"(%b1_0) : (f32) -> (f32, f32, f32) loc("op1")
  %v2 = "rf.const"() : () -> (index) loc("op2")
  "rf.br"()[^b3, ^b2] : () -> () loc("op3")
^b2(%b2_0: i8, %b2_1: index):
  "rf.ret"() <{state = 1}> : () -> () loc("op4")
^b3(%b3_0: f32, %b3_1: index, %b3_2: index):
  "rf.ret"() <{state = 1}> : () -> () loc("op5")
}) : () -> () loc("op0")
