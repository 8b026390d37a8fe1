rollfuzz.case version 1 attributes {twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {index = [i32, i32, f32]}
  rollfuzz.converter {source = "fails"}
  rollfuzz.converter {f32 = [i32]}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 2} {
    rollfuzz.do "create" {at = "new 0", op = "rf.e", types = [f32, f32], values = ["operand 3", "piece 4"], index = 271}
    rollfuzz.do "create" {op = "rf.e", types = [i32], values = ["operand 0", "piece 0"], index = 18}
    rollfuzz.do "convert" {op = "rf.c", index = 51}
    rollfuzz.do "clone" {on = "parent 1", at = "new 0"}
    rollfuzz.do "remap" {values = ["scope 0", "argument 2"]}
    rollfuzz.do "replace-uses" {at = "user 2", values = ["operand 0", "new 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 2} {
    rollfuzz.do "modify-successor"
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: f32, %b1_1: f32):
  %v1:2 = "rf.b"(%b1_1) : (f32) -> (f32, i32) loc("op1")
  %v2:7 = "rf.b"(%v1#0, %v1#0) ({
  ^b2(%b2_0: i32, %b2_1: f32, %b2_2: f32, %b2_3: f32):
    "rf.ret"() : () -> () loc("op3")
  }, {
  ^b3(%b3_0: i32):
  }) : (f32, f32) -> (f32, f32, f32, i32, f32, f32, i32) loc("op2")
  %v4 = "rf.b"(%b1_1, %v2#0) <{fold = "unbuildable"}> : (f32, f32) -> (i32) loc("op4")
  "rf.ret"() <{state = 3}> : () -> () loc("op5")
}) : () -> () loc("op0")
