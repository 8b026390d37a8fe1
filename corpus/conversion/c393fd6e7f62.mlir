rollfuzz.case version 1 attributes {mode = "full", no_rollback, twin = "heap"} {
  rollfuzz.converter {i32 = [i64, f32], f32 = [i32, i32]}
  rollfuzz.converter {i32 = [i32, f32, f32], i64 = [f32, i64, f32], f32 = [i64], target = "fails"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "clone"
    rollfuzz.do "forward" {index = 22}
    rollfuzz.do "create-block" {types = [f32, i32], index = 23}
    rollfuzz.do "create" {types = [i64, i32], values = ["new 1"], index = 285}
    rollfuzz.do "forward" {index = 4}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, generates = "rf.e"} {
    rollfuzz.do "erase" {on = "new 0"}
    rollfuzz.do "create" {op = "rf.d", values = ["piece 3"], index = 56}
    rollfuzz.do "create" {op = "rf.d", types = [f32, i64], index = 201}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [f32], values = ["operand 0"]}
    rollfuzz.do "modify-to-new-op" {on = "inner 3", op = "rf.b", types = [f32, i64]}
    rollfuzz.do "create" {op = "rf.d", state = 3, types = [f32, i64], values = ["operand 0", "operand 0"], index = 284}
    rollfuzz.do "replace-multiple" {values = ["operand 3", "piece 2", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, converter = 1} {
    rollfuzz.do "fail"
    rollfuzz.do "replace-multiple" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1 = "rf.a"(%b1_0) : (f32) -> (i64) loc("op1")
  %v2 = "rf.graph"(%v1) ({
  ^b2(%b2_0: f32):
    %v3 = "rf.b"(%v1, %v1) : (i64, i64) -> (f32) loc("op3")
  }) : (i64) -> (f32) loc("op2")
  %v4 = "rf.b"(%v1) ({
  ^b3(%b3_0: i64, %b3_1: i32):
    "rf.ret"() : () -> () loc("op5")
  }) {note = 1} : (i64) -> (i64) loc("op4")
  %v6 = "rf.b"(%v4, %v4, %v4, %v4) {note = 3} : (i64, i64, i64, i64) -> (i32) loc("op6")
  %v7 = "rf.graph"(%v6, %v6) ({
  ^b4(%b4_0: f32, %b4_1: i32):
    %v8 = "rf.b"(%b4_0, %b4_0, %v8) : (f32, f32, i32) -> (i32) loc("op8")
  }) : (i32, i32) -> (f32) loc("op7")
  %v9 = "rf.b"() {note = 2} : () -> (f32) loc("op9")
  "rf.ret"() : () -> () loc("op10")
}) : () -> () loc("op0")
