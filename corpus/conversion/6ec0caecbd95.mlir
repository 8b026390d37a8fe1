rollfuzz.case version 1 attributes {listener, twin = "reuse", reuse = "one-class", pass_over = 30212} {
  rollfuzz.converter {index = [f32]}
  rollfuzz.converter {f32 = [f32, index]}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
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
  }
  rollfuzz.pattern attributes {root = "rf.top", benefit = 4, converter = 1, recursive, rehearse = 4} {
    rollfuzz.do "create" {at = "def 1", op = "rf.d", types = [f32], values = ["new-value 0"], index = 376}
    rollfuzz.do "convert" {op = "rf.b"}
    rollfuzz.do "convert" {op = "rf.b"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "create-block" {on = "user 0", index = 20}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32):
  %v1 = "rf.a"(%b1_0) : (f32) -> (f32) loc("op1")
  "rf.br"()[^b2] <{state = 1}> : () -> () loc("op2")
^b2(%b2_0: f32, %b2_1: f32, %b2_2: i1):
  %v3:6 = "rf.b"(%b2_0) : (f32) -> (f32, f32, index, f32, f32, f32) loc("op3")
  %v4:2 = "rf.b"(%v3#0, %v3#0) : (f32, f32) -> (i1, i1) loc("op4")
  "rf.br"()[^b3, ^b4] : () -> () loc("op5")
^b3(%b3_0: f32, %b3_1: f32, %b3_2: f32, %b3_3: f32):
  "rf.ret"() : () -> () loc("op6")
^b4(%b4_0: f32):
  "rf.br"(%b4_0)[^b4] : (f32) -> () loc("op7")
}) : () -> () loc("op0")
