rollfuzz.case version 1 attributes {listener} {
  rollfuzz.converter {i32 = "fails"}
  rollfuzz.converter
  rollfuzz.converter {style = "sparse"}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.br", benefit = 3, converter = 1} {
    rollfuzz.do "create" {op = "rf.graph", types = [i8], values = ["operand 0"], index = 2}
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "erase-results"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1} {
    rollfuzz.do "create" {at = "def 1", op = "rf.d", values = ["new 0"]}
    rollfuzz.do "convert-signature" {types = [f32], values = ["operand 0", "operand 2"], index = 106}
    rollfuzz.do "erase-block" {on = "user 0", index = 24}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, rehearse = 2} {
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
  "rf.a"(%b2_0, %b2_0) : (f32, f32) -> () loc("op3")
  %v4 = "rf.a"() <{state = 1}> : () -> (f32) loc("op4")
  "rf.ret"() <{state = 3}> : () -> () loc("op5")
}) : () -> () loc("op0")
