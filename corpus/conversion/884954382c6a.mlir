rollfuzz.case version 1 attributes {detached, no_rollback, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {f32 = "fails", keeps_odd}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "illegal"}
  rollfuzz.pattern attributes {root = "rf.func", benefit = 2, converter = 0, recursive, rehearse = 3} {
    rollfuzz.do "legalize-region"
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32, %b1_2: f32):
  "rf.func"() ({
  ^b2(%b2_0: f32, %b2_1: f32, %b2_2: f32):
    "rf.br"()[^b3, ^b4] : () -> () loc("op2")
  ^b3(%b3_0: f32, %b3_1: f32, %b3_2: f32, %b3_3: f32):
    "rf.br"()[^b5] : () -> () loc("op3")
  ^b4(%b4_0: f32):
    "rf.br"()[^b4] : () -> () loc("op4")
  ^b5(%b5_0: f32):
    "rf.ret"() : () -> () loc("op5")
  }) {function_type = (f32, f32, f32) -> (), sym_name = "f"} : () -> () loc("op1")
  "rf.func"() ({
  ^b6(%b6_0: f32, %b6_1: f32, %b6_2: f32):
    "rf.br"()[^b7, ^b9] <{state = 1}> : () -> () loc("op7")
  ^b7:
    "rf.br"()[^b8] : () -> () loc("op8")
  ^b8(%b8_0: f32, %b8_1: f32, %b8_2: f32):
    "rf.ret"() : () -> () loc("op9")
  ^b9(%b9_0: f32, %b9_1: f32, %b9_2: f32, %b9_3: f32):
    "rf.ret"() : () -> () loc("op10")
  }) {function_type = (f32, f32, f32) -> (), sym_name = "f"} : () -> () loc("op6")
  %v11 = "rf.a"(%b1_1, %b1_0) : (f32, f32) -> (index) loc("op11")
  "rf.br"()[^b10] : () -> () loc("op12")
^b10:
  "rf.br"()[^b10] : () -> () loc("op13")
}) : () -> () loc("op0")
