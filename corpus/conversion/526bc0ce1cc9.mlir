rollfuzz.case version 1 attributes {folding = "never", no_rollback, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i8 = [f32], i64 = "fails", f32 = [i64, i64]}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, rehearse = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, recursive} {
    rollfuzz.do "convert-signature" {types = [f32, i64], values = ["new 0", "original 0", "operand 0", "new 1"], index = 9}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {at = "new 0", op = "rf.d", types = [f32, f32], values = ["new-value 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  "rf.b"(%b1_0, %b1_0, %b1_0, %b1_0, %b1_0, %b1_0) : (i64, i64, i64, i64, i64, i64) -> () loc("op1")
  %v2 = "rf.a"(%b1_0) : (i64) -> (i8) loc("op2")
  %v3 = "rf.d"() ({
  ^b2(%b2_0: f32):
    %v4 = "rf.b"(%b2_0) : (f32) -> (f32) loc("op4")
  }, {
  ^b3(%b3_0: f32, %b3_1: f32):
    "rf.ret"() <{state = 2}> : () -> () loc("op5")
  }) {note = 1} : () -> (f32) loc("op3")
  "rf.b"(%b1_0, %b1_0) : (i64, i64) -> () loc("op6")
  "rf.func"() ({
  ^b4(%b4_0: i64, %b4_1: i64, %b4_2: i8, %b4_3: i64):
  }) {function_type = (i64, i64, i8, i64) -> (i8, i8), sym_name = "f"} : () -> () loc("op7")
  %v8 = "rf.b"(%v3, %v3, %v3) : (f32, f32, f32) -> (f32) loc("op8")
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
