rollfuzz.case version 1 {
  rollfuzz.converter {i1 = [f32, index, f32], index = []}
  rollfuzz.converter {i1 = [index], source = "missing"}
  rollfuzz.converter {f32 = [i1, i1], index = [index, index], source = "missing"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, plain} {
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 2, rehearse = 0} {
    rollfuzz.do "convert-region" {on = "other 3", types = [index, f32], values = ["operand 0"], index = 612}
    rollfuzz.do "convert" {op = "rf.d", index = 417}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {state = 2, index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: index, %b1_2: f32):
  %v1 = "rf.a"(%b1_1) : (index) -> (index) loc("op1")
  %v2 = "rf.a"(%b1_1, %v1) : (index, index) -> (f32) loc("op2")
  "rf.d"(%b1_1, %b1_0) : (index, f32) -> () loc("op3")
  "rf.a"(%v1, %v1, %v2) <{state = 1}> : (index, index, f32) -> () loc("op4")
  %v5 = "rf.a"(%b1_0) <{state = 1}> : (f32) -> (index) loc("op5")
  "rf.a"(%v5) {note = 3} : (index) -> () loc("op6")
}) : () -> () loc("op0")
