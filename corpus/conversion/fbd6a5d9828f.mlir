rollfuzz.case version 1 attributes {listener, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i8 = [i8, i8, i8], f32 = [i8, f32], index = [i8]}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {generates = "rf.b", rehearse = 2} {
    rollfuzz.do "modify-two" {on = "new 3", at = "new 1", index = 109, cancel}
    rollfuzz.do "convert-region" {types = [i32, i32], values = ["original 0", "argument 2"], index = 10}
    rollfuzz.do "replace-with-new" {op = "rf.b", values = ["new-value 2"]}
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
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 3} {
    rollfuzz.do "convert" {op = "rf.e", index = 1}
    rollfuzz.do "merge-blocks" {on = "def 1", values = ["new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i32, %b1_2: i64):
  %v1 = "rf.b"(%b1_2) : (i64) -> (f32) loc("op1")
  %v2 = "rf.const"() : () -> (i64) loc("op2")
  %v3:2 = "rf.b"(%b1_1) : (i32) -> (i32, i64) loc("op3")
  %v4 = "rf.a"(%v3#0, %v1) <{state = 2}> : (i32, f32) -> (i32) loc("op4")
  %v5 = "rf.c"() <{fold = "constant-0", state = 2}> ({
  ^b2(%b2_0: i32, %b2_1: f32):
    "rf.e"(%v2, %b2_1, %v4) {note = 3} : (i64, f32, i32) -> () loc("op6")
    "rf.a"(%v2) <{fold = "operands"}> : (i64) -> () loc("op7")
    "rf.ret"(%b2_0) : (i32) -> () loc("op8")
  }) : () -> (f32) loc("op5")
  %v9 = "rf.const"() : () -> (i64) loc("op9")
  %v10 = "rf.e"(%v9, %v9, %v9) : (i64, i64, i64) -> (i32) loc("op10")
  %v11 = "rf.a"(%v3#1, %v9, %v10, %v5) <{state = 1}> : (i64, i64, i32, f32) -> (i32) loc("op11")
  "rf.a"(%v11) : (i32) -> () loc("op12")
  %v13 = "rf.b"(%v10, %v1) ({
  ^b3(%b3_0: i32, %b3_1: f32):
    "rf.ret"(%v9) : (i64) -> () loc("op14")
  }, {
  ^b4(%b4_0: i32, %b4_1: f32, %b4_2: f32):
    %v15 = "rf.a"(%b4_0) <{fold = "constant-1"}> ({
    ^b5(%b5_0: i32, %b5_1: i32, %b5_2: f32, %b5_3: f32):
      %v16:2 = "rf.a"(%b5_0) : (i32) -> (i64, i64) loc("op16")
      "rf.ret"() : () -> () loc("op17")
    }) : (i32) -> (i32) loc("op15")
    "rf.ret"(%b4_0) : (i32) -> () loc("op18")
  }) {note = 1} : (i32, f32) -> (i64) loc("op13")
  "rf.ret"() : () -> () loc("op19")
}) : () -> () loc("op0")
