rollfuzz.case version 1 attributes {detached} {
  rollfuzz.converter {i64 = [i64, i64]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {benefit = 2, converter = 0} {
    rollfuzz.do "convert-region" {types = [i1], values = ["scope 3", "operand 0"]}
    rollfuzz.do "modify-operands" {state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [i64]}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i64, %b1_2: f32, %b1_3: i64):
  %v1 = "rf.b"(%b1_0, %b1_0) ({
  ^b2(%b2_0: i64, %b2_1: i64, %b2_2: i64):
    "rf.br"()[^b3] <{state = 2}> : () -> () loc("op2")
  ^b3(%b3_0: i1, %b3_1: i1, %b3_2: i64, %b3_3: i1):
    "rf.br"()[^b3, ^b4] : () -> () loc("op3")
  ^b4(%b4_0: f32, %b4_1: i1, %b4_2: i64, %b4_3: i64):
    "rf.br"()[^b4, ^b5] : () -> () loc("op4")
  ^b5(%b5_0: i1, %b5_1: i1):
    %v5 = "rf.a"(%b2_0, %b5_0, %b5_1) : (i64, i1, i1) -> (i64) loc("op5")
    %v6:8 = "rf.d"(%b1_2) : (f32) -> (i64, i1, f32, i64, f32, i64, i1, i1) loc("op6")
    "rf.ret"(%v6#0) : (i64) -> () loc("op7")
  }) {note = 1} : (i64, i64) -> (i64) loc("op1")
  %v8 = "builtin.unrealized_conversion_cast"(%b1_2, %b1_2) : (f32, f32) -> (i64) loc("op8")
  %v9 = "rf.graph"(%v1) ({
  ^b6(%b6_0: i1):
    %v10 = "rf.a"(%b1_0) : (i64) -> (i1) loc("op10")
  }) : (i64) -> (i64) loc("op9")
  "rf.br"()[^b7] : () -> () loc("op11")
^b7(%b7_0: i64):
  %v12:7 = "rf.a"(%b7_0) : (i64) -> (f32, i1, i64, f32, f32, i64, i64) loc("op12")
  %v13 = "rf.a"(%v1) : (i64) -> (i64) loc("op13")
  "rf.ret"() : () -> () loc("op14")
}) : () -> () loc("op0")
