rollfuzz.case version 1 attributes {keep_casts, twin = "no-rollback"} {
  rollfuzz.converter {i64 = [i64, f32, i64], source = "fails"}
  rollfuzz.converter {i32 = [i64], i64 = [i32, i32], f32 = [f32, i32]}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", when = 0, converter = 0} {
    rollfuzz.do "replace-with-new" {values = ["new 0"]}
    rollfuzz.do "convert" {op = "rf.b", index = 604}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {converter = 1} {
    rollfuzz.do "create" {at = "user 1", op = "rf.d", values = ["piece 1", "new 1", "argument 0"]}
    rollfuzz.do "create" {op = "rf.d", types = [f32], values = ["piece 1", "new-value 2"]}
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.graph", state = 2}
    rollfuzz.do "convert" {op = "rf.e", index = 566}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i32):
  %v1:3 = "rf.b"(%b1_1, %b1_1) : (i32, i32) -> (f32, i64, i64) loc("op1")
  %v2 = "rf.a"(%v1#0) : (f32) -> (i64) loc("op2")
  %v3:2 = "rf.a"(%v1#0, %v2, %v2) <{state = 2}> : (f32, i64, i64) -> (i32, i64) loc("op3")
  "rf.br"()[^b2] : () -> () loc("op4")
^b2(%b2_0: i64):
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
