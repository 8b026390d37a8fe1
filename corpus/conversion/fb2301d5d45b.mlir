rollfuzz.case version 1 attributes {no_rollback} {
  rollfuzz.converter {f32 = [f32, i8], style = "by-value"}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "illegal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "replace" {on = "def 3"}
    rollfuzz.do "convert-moving-into-state" {op = "rf.d", index = 411}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 2} {
    rollfuzz.do "replace" {values = ["operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: i8):
  %v1 = "rf.b"(%b1_0) <{state = 3}> : (f32) -> (i8) loc("op1")
  %v2:2 = "rf.d"() : () -> (i8, i8) loc("op2")
  %v3 = "rf.b"(%b1_0, %b1_0) ({
  ^b2(%b2_0: i8):
    %v4 = "rf.c"(%b2_0) : (i8) -> (f32) loc("op4")
  }, {
  ^b3(%b3_0: f32):
    "rf.ret"(%b3_0) : (f32) -> () loc("op5")
  }) : (f32, f32) -> (i8) loc("op3")
  %v6 = "rf.c"(%v3, %v3) <{state = 2}> : (i8, i8) -> (f32) loc("op6")
  %v7 = "rf.a"(%v6, %v1, %b1_1) : (f32, i8, i8) -> (f32) loc("op7")
}) : () -> () loc("op0")
