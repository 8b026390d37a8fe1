rollfuzz.case version 1 attributes {mode = "full", keep_casts, reconcile} {
  rollfuzz.converter {style = "by-value"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "by-types"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "modify-attribute" {fold = "unbuildable"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 2, fold = "unbuildable", types = [f32], values = ["scope 0"]}
  }
}
"rf.top"() ({
  %v1:4 = "rf.b"() <{fold = "constant-1"}> ({
  ^b2(%b2_0: i8, %b2_1: index):
    "rf.br"(%b2_0)[^b3] : (i8) -> () loc("op2")
  ^b3(%b3_0: i32):
    "rf.ret"() <{state = 1}> : () -> () loc("op3")
  }, {
  ^b4(%b4_0: i32):
    "rf.ret"() : () -> () loc("op4")
  }) : () -> (i8, i32, index, index) loc("op1")
  "rf.a"() : () -> () loc("op5")
  %v6 = "rf.a"(%v1#2) <{state = 1}> : (index) -> (i8) loc("op6")
  "rf.br"()[^b5] : () -> () loc("op7")
^b5:
  "rf.ret"() <{state = 2}> : () -> () loc("op8")
}) : () -> () loc("op0")
