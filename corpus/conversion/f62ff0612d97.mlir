rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter {i1 = [index, index]}
  rollfuzz.converter {index = [index, f32, f32]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1} {
    rollfuzz.do "convert-moving-into-state" {op = "rf.d", index = 17}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1, rehearse = 1} {
    rollfuzz.do "modify-to-new-block" {cancel}
    rollfuzz.do "erase"
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i1, %b1_2: f32, %b1_3: f32):
  %v1 = "rf.a"(%b1_0, %b1_2) : (i1, f32) -> (f32) loc("op1")
  "rf.br"()[^b2] <{state = 3}> : () -> () loc("op2")
^b2(%b2_0: f32):
  %v3 = "rf.a"(%b2_0, %b1_0, %v1) <{state = 2}> : (f32, i1, f32) -> (i1) loc("op3")
  "rf.a"(%b2_0, %b2_0) : (f32, f32) -> () loc("op4")
  %v5 = "rf.a"(%v3) <{state = 1}> : (i1) -> (f32) loc("op5")
  "rf.ret"() <{state = 3}> : () -> () loc("op6")
}) : () -> () loc("op0")
