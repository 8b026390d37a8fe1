rollfuzz.case version 1 attributes {listener, no_rollback, twin = "skipped"} {
  rollfuzz.converter {f32 = [index]}
  rollfuzz.converter {f32 = [i64]}
  rollfuzz.converter {index = [index, index, index]}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {when = 1, converter = 0, pdl = "ranges"} {
    rollfuzz.do "modify-two" {on = "new 0", at = "other 1", state = 2, index = 329, cancel}
    rollfuzz.do "convert" {op = "rf.e", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e", state = 2, index = 393}
  }
  rollfuzz.pattern attributes {root = "rf.c", when = 0, converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "replace-multiple" {on = "def 2", values = ["operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.top", benefit = 2, converter = 1, one_to_one, recursive} {
    rollfuzz.do "move-block" {at = "def 1"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32):
  %v1 = "rf.c"(%b1_1) : (f32) -> (index) loc("op1")
  %v2:3 = "rf.e"(%v1, %b1_0, %b1_0) : (index, f32, f32) -> (f32, f32, f32) loc("op2")
  %v3 = "rf.const"() : () -> (index) loc("op3")
  "rf.br"()[^b2] : () -> () loc("op4")
^b2(%b2_0: f32, %b2_1: f32):
  "rf.br"()[^b2] : () -> () loc("op5")
}) : () -> () loc("op0")
