rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter {f32 = [index, i1], index = []}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", when = 1, benefit = 2, converter = 0, rehearse = 3} {
    rollfuzz.do "replace-multiple" {values = ["original 1", "new-value 1", "piece 0"]}
    rollfuzz.do "convert-region" {types = [i1, index], values = ["new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, generates = "rf.c"} {
    rollfuzz.do "replace" {on = "new 5", values = ["scope 2"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: index):
  %v1 = "rf.a"() ({
  ^b2(%b2_0: f32, %b2_1: index, %b2_2: i1):
    %v2 = "rf.b"(%b2_2, %b1_0) : (i1, i8) -> (f32) loc("op2")
  }) : () -> (index) loc("op1")
  %v3 = "rf.a"(%v1) ({
  ^b3(%b3_0: index, %b3_1: index, %b3_2: i1):
    "rf.ret"() : () -> () loc("op4")
  }) : (index) -> (i8) loc("op3")
  "rf.ret"(%b1_0) : (i8) -> () loc("op5")
}) : () -> () loc("op0")
