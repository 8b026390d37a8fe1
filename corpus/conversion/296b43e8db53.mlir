rollfuzz.case version 1 attributes {mode = "analysis", detached, keep_casts} {
  rollfuzz.converter {f32 = [i8, i8], target = "fails", style = "sparse", keeps_odd}
  rollfuzz.converter {i32 = [f32], f32 = [f32, f32]}
  rollfuzz.legality "rf.a" {is = "by-state", recursive = "always"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.br", converter = 1} {
    rollfuzz.do "flatten-region" {index = 15}
    rollfuzz.do "modify-successor" {index = 597}
    rollfuzz.do "convert-region" {types = [f32, i8], values = ["operand 1"], index = 264}
    rollfuzz.do "legalize-region" {on = "new 0", index = 561}
    rollfuzz.do "modify-operands" {on = "inner 2", values = ["operand 2"]}
    rollfuzz.do "modify-operands" {on = "def 2", values = ["new 2", "operand 0", "argument 0", "new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "replace-with-new" {on = "other 3", op = "rf.d", values = ["new 0"]}
    rollfuzz.do "convert-region" {on = "other 0", types = [f32, i8], values = ["operand 6"], index = 341}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1} {
    rollfuzz.do "modify-operands" {state = 1, values = ["operand 3", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", plain} {
    rollfuzz.do "replace" {on = "other 12", values = ["new 3", "original 3"]}
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, asks, rehearse = 2} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: f32):
  %v1 = "rf.d"(%b1_0, %b1_0, %b1_0) : (f32, f32, f32) -> (f32) loc("op1")
  %v2 = "rf.b"(%b1_0, %v1) : (f32, f32) -> (f32) loc("op2")
  "rf.br"()[^b2] <{state = 2}> : () -> () loc("op3")
^b2(%b2_0: f32, %b2_1: f32, %b2_2: f32):
  %v4 = "rf.c"(%b2_0, %b2_0, %b2_2, %b2_0, %b2_1) : (f32, f32, f32, f32, f32) -> (f32) loc("op4")
  "rf.graph"(%v4, %v4) ({
  ^b3:
  }) : (f32, f32) -> () loc("op5")
  %v6 = "rf.graph"(%v2) ({
  ^b4(%b4_0: f32, %b4_1: i8):
  }) : (f32) -> (i8) loc("op6")
  "rf.ret"() <{state = 3}> : () -> () loc("op7")
}) : () -> () loc("op0")
