rollfuzz.case version 1 attributes {listener, twin = "heap"} {
  rollfuzz.converter {i32 = [f32], index = [index, index, index]}
  rollfuzz.converter {f32 = [i32]}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 7} {
    rollfuzz.do "modify-operands" {on = "parent 1", state = 3, cancel}
    rollfuzz.do "inline-block" {on = "other 1", at = "other 2", values = ["new 1"], index = 1}
    rollfuzz.do "create" {at = "other 0", op = "rf.c", types = [index, i32], index = 2}
    rollfuzz.do "forward" {index = 581}
    rollfuzz.do "remap" {at = "new 0", values = ["argument 0"]}
  }
  rollfuzz.pattern attributes {converter = 1, rehearse = 6} {
    rollfuzz.do "merge-blocks" {on = "other 0", values = ["new 1", "original 0", "scope 0", "new 0"], index = 12}
    rollfuzz.do "legalize-op" {on = "def 0"}
    rollfuzz.do "legalize-region" {index = 4}
    rollfuzz.do "modify-operands" {values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 4} {
    rollfuzz.do "inline-block" {on = "new 0", at = "def 1", values = ["scope 0", "scope 0"], index = 7}
    rollfuzz.do "replace-uses" {at = "other 1", values = ["new 0"]}
    rollfuzz.do "modify-location" {state = 2, index = 4}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1:7 = "rf.a"(%b1_0, %b1_0) : (i8, i8) -> (i8, index, index, index, index, i8, i8) loc("op1")
  "rf.a"(%v1#2, %v1#0, %v1#0, %v1#3) : (index, i8, i8, index) -> () loc("op2")
  %v3:3 = "rf.e"(%v1#0, %v1#0, %v1#0) : (i8, i8, i8) -> (index, index, index) loc("op3")
  "rf.br"()[^b2] : () -> () loc("op4")
^b2(%b2_0: index, %b2_1: index):
  "rf.br"(%v1#6)[^b3] : (i8) -> () loc("op5")
^b3:
  "rf.ret"() : () -> () loc("op6")
}) : () -> () loc("op0")
