rollfuzz.case version 1 attributes {label_casts} {
  rollfuzz.converter {i8 = []}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [f32]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace" {values = ["new 1"]}
    rollfuzz.do "modify-two" {on = "other 3", index = 13}
    rollfuzz.do "create" {op = "rf.e", types = [f32, i8], index = 533}
    rollfuzz.do "replace" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "convert-region" {types = [i8, f32], values = ["new 0"]}
    rollfuzz.do "legalize-op"
    rollfuzz.do "fail"
    rollfuzz.do "move-block" {state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() {note = 3} : () -> (f32) loc("op1")
  "rf.br"()[^b2] : () -> () loc("op2")
^b2(%b2_0: i8):
  "rf.b"(%b2_0, %b2_0, %b2_0, %b2_0) <{state = 2}> : (i8, i8, i8, i8) -> () loc("op3")
  "rf.graph"(%b2_0, %b2_0) ({
  ^b3(%b3_0: i8, %b3_1: f32):
    "rf.ret"() <{state = 1}> : () -> () loc("op5")
  }) : (i8, i8) -> () loc("op4")
  "rf.br"()[^b4] : () -> () loc("op6")
^b4(%b4_0: f32):
  %v7 = "rf.b"(%b2_0) : (i8) -> (f32) loc("op7")
  "rf.br"()[^b5] <{state = 1}> : () -> () loc("op8")
^b5(%b5_0: i8, %b5_1: f32, %b5_2: f32):
  %v9 = "rf.a"() <{fold = "in-place", state = 2}> : () -> (i8) loc("op9")
  "rf.ret"(%v9) : (i8) -> () loc("op10")
}) : () -> () loc("op0")
