rollfuzz.case version 1 attributes {mode = "full", twin = "skipped"} {
  rollfuzz.converter {i1 = [i1, i1], i32 = [i1, i32], f32 = [f32, i1]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.d", rehearse = 3} {
    rollfuzz.do "move-block" {on = "new 1"}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace-multiple" {values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 0} {
    rollfuzz.do "convert" {op = "rf.e", index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "convert-function" {index = 383}
    rollfuzz.do "modify-properties" {state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "clone" {at = "other 1"}
    rollfuzz.do "replace-with-new" {on = "other 15", op = "rf.e", state = 2, values = ["operand 0", "operand 4", "operand 2", "new 1"]}
    rollfuzz.do "move-after"
    rollfuzz.do "convert" {index = 308}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i1, %b1_2: f32):
  %v1 = "rf.b"(%b1_2, %b1_0, %b1_1, %b1_0) <{state = 3}> : (f32, i1, i1, i1) -> (f32) loc("op1")
  %v2 = "rf.b"(%v1) <{state = 2}> : (f32) -> (i1) loc("op2")
  "rf.a"(%v2, %v2, %v2, %b1_1) : (i1, i1, i1, i1) -> () loc("op3")
  "rf.br"()[^b2] <{state = 1}> : () -> () loc("op4")
^b2:
  %v5:3 = "rf.a"(%v2) : (i1) -> (i1, f32, i1) loc("op5")
  "rf.ret"(%v5#0) : (i1) -> () loc("op6")
}) : () -> () loc("op0")
