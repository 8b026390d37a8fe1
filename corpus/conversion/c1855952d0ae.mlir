rollfuzz.case version 1 attributes {mode = "analysis", no_rollback, roots = 576} {
  rollfuzz.converter {i8 = [index], i32 = [index], f32 = [f32, index, index], index = [i8]}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, rehearse = 3} {
    rollfuzz.do "modify-to-new-block" {index = 3}
    rollfuzz.do "convert" {op = "rf.e", index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4} {
    rollfuzz.do "create" {op = "rf.d", types = [index, index], values = ["argument 0"], index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3} {
    rollfuzz.do "replace-uses" {values = ["scope 0"]}
    rollfuzz.do "replace" {values = ["new 0", "new 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert-signature" {types = [index], index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
  %v1 = "rf.b"() ({
    "rf.a"() <{state = 3}> : () -> () loc("op2")
    %v3:6 = "rf.b"() : () -> (f32, f32, index, index, f32, f32) loc("op3")
    "rf.ret"() : () -> () loc("op4")
  }) : () -> (index) loc("op1")
  %v5 = "rf.a"(%v1, %v1, %v1) : (index, index, index) -> (index) loc("op5")
  "rf.c"(%v1, %v5, %v1) ({
  ^b3(%b3_0: index, %b3_1: f32):
    "rf.ret"() <{state = 3}> : () -> () loc("op7")
  }) : (index, index, index) -> () loc("op6")
  %v8 = "rf.b"(%v5) : (index) -> (f32) loc("op8")
  "rf.ret"(%v8) <{state = 1}> : (f32) -> () loc("op9")
}) : () -> () loc("op0")
