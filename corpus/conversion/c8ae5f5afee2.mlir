rollfuzz.case version 1 attributes {mode = "full", folding = "never", twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {index = [f32]}
  rollfuzz.converter {f32 = [f32, index]}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "illegal"}
  rollfuzz.pattern attributes {root = "rf.top", converter = 1} {
    rollfuzz.do "create-block" {on = "user 2", types = [f32, f32], index = 347}
    rollfuzz.do "modify-location" {on = "def 0"}
    rollfuzz.do "remap" {at = "new 2", values = ["new-value 1", "new-value 0"]}
    rollfuzz.do "convert" {op = "rf.d", index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.top", when = 2, benefit = 2, converter = 1, rehearse = 0} {
    rollfuzz.do "convert-signature" {on = "other 0", types = [f32], values = ["scope 0", "new 0"], index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.top", benefit = 4, converter = 1, recursive} {
    rollfuzz.do "create" {at = "def 1", op = "rf.d", types = [f32], values = ["new-value 0"], index = 376}
    rollfuzz.do "convert" {op = "rf.b"}
    rollfuzz.do "convert" {op = "rf.b"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "create-block" {on = "other 0", state = 2, index = 402}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32):
  %v1 = "rf.a"(%b1_0) : (f32) -> (f32) loc("op1")
  "rf.br"()[^b2] <{state = 1}> : () -> () loc("op2")
^b2(%b2_0: f32, %b2_1: index):
  %v3:6 = "rf.b"(%b2_0) : (f32) -> (f32, f32, index, f32, f32, f32) loc("op3")
  "rf.br"()[^b3, ^b4] : () -> () loc("op4")
^b3(%b3_0: f32, %b3_1: f32, %b3_2: f32, %b3_3: f32):
  "rf.ret"() : () -> () loc("op5")
^b4(%b4_0: f32):
  "rf.br"(%b4_0)[^b4] : (f32) -> () loc("op6")
}) : () -> () loc("op0")
