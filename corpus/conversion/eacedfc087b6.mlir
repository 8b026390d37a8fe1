rollfuzz.case version 1 attributes {listener, twin = "skipped"} {
  rollfuzz.converter {i8 = [f32], f32 = [i32]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.top", benefit = 2, converter = 0} {
    rollfuzz.do "flatten-region"
    rollfuzz.do "modify-successor" {index = 17}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "erase-block"
    rollfuzz.do "create" {op = "rf.e", types = [i32], values = ["original 4", "original 0", "operand 0", "new 2"], index = 8}
    rollfuzz.do "replace-multiple" {values = ["new 4", "piece 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, converter = 0} {
    rollfuzz.do "modify-successor" {index = 619}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: f32, %b1_2: i32):
  %v1 = "rf.c"(%b1_1, %b1_0) : (f32, i8) -> (i8) loc("op1")
  "rf.br"()[^b2] : () -> () loc("op2")
^b2(%b2_0: i8, %b2_1: i32, %b2_2: f32, %b2_3: f32):
  %v3 = "rf.d"(%b2_0, %b2_2, %b2_0) ({
  ^b3(%b3_0: f32):
    "rf.br"()[^b4] : () -> () loc("op4")
  ^b4(%b4_0: i8, %b4_1: i32, %b4_2: i8):
    "rf.br"()[^b5] <{state = 3}> : () -> () loc("op5")
  ^b5(%b5_0: i32, %b5_1: f32):
    "rf.ret"() : () -> () loc("op6")
  }, {
  ^b6(%b6_0: i32):
    "rf.ret"() : () -> () loc("op7")
  }) {note = 1} : (i8, f32, i8) -> (i32) loc("op3")
  "rf.ret"() <{state = 2}> : () -> () loc("op8")
}) : () -> () loc("op0")
