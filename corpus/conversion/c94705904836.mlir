rollfuzz.case version 1 attributes {mode = "full", keep_casts, twin = "no-rollback"} {
  rollfuzz.converter {i8 = [f32, i8]}
  rollfuzz.converter {i1 = [], i8 = [i1]}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2} {
    rollfuzz.do "replace-uses" {values = ["new 0", "operand 1", "operand 0"]}
    rollfuzz.do "create" {op = "rf.d", state = 2, fold = "in-place", types = [i8, f32], values = ["new 0", "new 1"], index = 16}
    rollfuzz.do "replace-multiple" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "modify-operands" {on = "new 0", values = ["argument 1", "new 3"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1 = "rf.e"(%b1_0) <{fold = "operands"}> ({
  ^b2(%b2_0: f32, %b2_1: i8):
    "rf.ret"(%b2_0) : (f32) -> () loc("op2")
  }) {note = 1} : (f32) -> (f32) loc("op1")
  "rf.br"()[^b3] : () -> () loc("op3")
^b3(%b3_0: i8, %b3_1: f32, %b3_2: i8):
  "rf.a"(%b3_1, %b3_1) <{fold = "in-place", state = 2}> {note = 1} : (f32, f32) -> () loc("op4")
  %v5:8 = "rf.c"(%b1_0, %b3_0, %b3_0) <{state = 2}> : (f32, i8, i8) -> (i8, i8, f32, i8, f32, f32, f32, i8) loc("op5")
  "rf.ret"() : () -> () loc("op6")
}) : () -> () loc("op0")
