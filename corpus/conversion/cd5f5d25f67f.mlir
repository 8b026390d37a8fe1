rollfuzz.case version 1 attributes {folding = "after-patterns", no_rollback, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i8 = [i8, i8, i8], i64 = [f32], f32 = [i8, f32], index = [i8]}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {generates = "rf.b", rehearse = 2} {
    rollfuzz.do "modify-two" {on = "new 3", at = "new 1", index = 109, cancel}
    rollfuzz.do "convert-region" {types = [i32, i32], values = ["original 0", "argument 2"], index = 10}
    rollfuzz.do "replace-with-new" {op = "rf.b", values = ["new-value 2"]}
    rollfuzz.do "create" {op = "rf.d", values = ["operand 0"], index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1} {
    rollfuzz.do "create" {op = "rf.e", types = [i8], values = ["new 0"], index = 573}
    rollfuzz.do "replace-multiple" {on = "new 1", values = ["new 0"]}
    rollfuzz.do "merge-blocks" {index = 157}
    rollfuzz.do "inline-region" {index = 175}
    rollfuzz.do "modify-location" {state = 3, index = 4}
    rollfuzz.do "move-before" {at = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.a", plain} {
    rollfuzz.do "convert" {op = "rf.d", index = 161}
    rollfuzz.do "replace-with-new" {on = "new 2", op = "rf.e", types = [i32], values = ["new 0", "new 1", "new 1", "argument 0"]}
    rollfuzz.do "create" {op = "rf.d", values = ["argument 1"], repeat = 3}
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [f32], values = ["new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "erase" {on = "inner 0"}
    rollfuzz.do "replace-with-new" {on = "def 0", op = "rf.d", types = [i64], values = ["operand 6"]}
    rollfuzz.do "modify-operands" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "create" {op = "rf.e", types = [i8], values = ["new 0"], index = 573}
    rollfuzz.do "replace-chosen-uses" {values = ["operand 0", "original 6", "operand 0", "new 0"], index = 1}
    rollfuzz.do "merge-blocks" {index = 157}
    rollfuzz.do "inline-region" {index = 175}
    rollfuzz.do "modify-location" {state = 3, index = 4}
    rollfuzz.do "move-before" {at = "new 0"}
  }
  rollfuzz.pattern attributes {converter = 1} {
    rollfuzz.do "erase-block" {on = "inner 2", state = 1, index = 1}
    rollfuzz.do "replace-op-uses" {on = "other 1", values = ["piece 1", "new 0"]}
    rollfuzz.do "replace" {values = ["new 0", "original 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0, generates = "rf.e", rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e", index = 7}
    rollfuzz.do "erase-results"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i32, %b1_2: i64):
  %v1 = "rf.b"(%b1_2) : (i64) -> (f32) loc("op1")
  %v2:8 = "rf.b"(%b1_0, %b1_1) {note = 3} : (i32, i32) -> (i64, f32, i64, i32, f32, f32, f32, i64) loc("op2")
  %v3 = "rf.const"() : () -> (i64) loc("op3")
  %v4:2 = "rf.b"(%b1_1) : (i32) -> (i32, i64) loc("op4")
  %v5 = "rf.a"(%v4#0, %v1) <{state = 2}> : (i32, f32) -> (i32) loc("op5")
  %v6 = "rf.c"() <{fold = "constant-0", state = 2}> ({
  ^b2(%b2_0: i32, %b2_1: f32):
    "rf.e"(%v3, %b2_1, %v5) {note = 3} : (i64, f32, i32) -> () loc("op7")
    "rf.a"(%v3) <{fold = "operands"}> : (i64) -> () loc("op8")
    "rf.ret"(%b2_0) : (i32) -> () loc("op9")
  }) : () -> (f32) loc("op6")
  %v10 = "rf.const"() : () -> (i64) loc("op10")
  %v11 = "rf.e"(%v10, %v10, %v10) : (i64, i64, i64) -> (i32) loc("op11")
  %v12 = "rf.a"(%v4#1, %v10, %v11, %v6) <{state = 1}> : (i64, i64, i32, f32) -> (i32) loc("op12")
  "rf.a"(%v12) : (i32) -> () loc("op13")
  %v14 = "rf.b"(%v11, %v1) ({
  ^b3(%b3_0: i32, %b3_1: f32):
    "rf.ret"(%v10) : (i64) -> () loc("op15")
  }, {
  ^b4(%b4_0: i32, %b4_1: f32, %b4_2: f32):
    %v16 = "rf.a"(%b4_0) <{fold = "constant-1"}> ({
    ^b5(%b5_0: i32, %b5_1: i32, %b5_2: f32, %b5_3: f32):
      %v17:2 = "rf.a"(%b5_0) : (i32) -> (i64, i64) loc("op17")
      "rf.ret"() : () -> () loc("op18")
    }) : (i32) -> (i32) loc("op16")
    "rf.ret"(%b4_0) : (i32) -> () loc("op19")
  }) {note = 1} : (i32, f32) -> (i64) loc("op14")
  %v20 = "rf.d"(%v12) : (i32) -> (i64) loc("op20")
  "rf.ret"() : () -> () loc("op21")
}) : () -> () loc("op0")
