rollfuzz.case version 1 attributes {mode = "full", keep_casts, twin = "no-rollback"} {
  rollfuzz.converter {f32 = [f32, f32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 3} {
    rollfuzz.do "create" {op = "rf.d", state = 3, types = [index], values = ["operand 3"], index = 1}
    rollfuzz.do "legalize-region" {index = 4}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  %v1 = "rf.a"(%b1_0) ({
  ^b2(%b2_0: f32):
    %v2 = "rf.a"(%b2_0) ({
    ^b3(%b3_0: f32, %b3_1: index):
      "rf.br"()[^b4] : () -> () loc("op3")
    ^b4:
      "rf.ret"() : () -> () loc("op4")
    }) : (f32) -> (f32) loc("op2")
    %v5:2 = "rf.c"(%b2_0) <{state = 2}> : (f32) -> (i1, index) loc("op5")
    "rf.ret"() : () -> () loc("op6")
  }) : (index) -> (index) loc("op1")
  "rf.a"(%b1_0, %b1_0) ({
  ^b5(%b5_0: index, %b5_1: index, %b5_2: index):
  }) : (index, index) -> () loc("op7")
  "rf.br"(%b1_0)[^b6] <{state = 1}> : (index) -> () loc("op8")
^b6(%b6_0: f32):
  "rf.br"()[^b7] : () -> () loc("op9")
^b7(%b7_0: index):
  %v10 = "rf.b"(%b6_0, %v1) <{fold = "constant-1"}> : (f32, index) -> (index) loc("op10")
  "rf.ret"() : () -> () loc("op11")
}) : () -> () loc("op0")
