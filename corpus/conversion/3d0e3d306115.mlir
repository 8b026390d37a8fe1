rollfuzz.case version 1 attributes {mode = "full", folding = "after-patterns", twin = "no-rollback"} {
  rollfuzz.converter {i8 = [f32], target = "fails"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 1} {
    rollfuzz.do "erase-block" {index = 3}
    rollfuzz.do "modify-location" {on = "new 1"}
    rollfuzz.do "erase-block" {on = "parent 0"}
    rollfuzz.do "convert" {op = "rf.graph", state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 0, generates = "rf.b"} {
    rollfuzz.do "forward"
    rollfuzz.do "forward" {index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "replace-multiple" {on = "def 5", values = ["new 2", "new 0", "scope 0", "original 1"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: f32):
  %v1:2 = "builtin.unrealized_conversion_cast"(%b1_1) : (f32) -> (f32, f32) loc("op1")
  "rf.br"(%v1#0)[^b2, ^b3] <{state = 1}> : (f32) -> () loc("op2")
^b2(%b2_0: f32):
  "rf.ret"() : () -> () loc("op3")
^b3(%b3_0: i8):
  %v4 = "builtin.unrealized_conversion_cast"(%b1_0) : (i8) -> (i8) loc("op4")
  %v5:2 = "rf.b"(%b3_0) : (i8) -> (f32, i8) loc("op5")
  "rf.br"()[^b4] : () -> () loc("op6")
^b4:
  "rf.ret"(%v5#0) : (f32) -> () loc("op7")
}) : () -> () loc("op0")
