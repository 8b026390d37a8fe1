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
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0, generates = "rf.e"} {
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
  rollfuzz.pattern attributes {root = "rf.c", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1:2 = "rf.a"(%b1_0) ({
  ^b2(%b2_0: f32):
    %v2 = "rf.a"(%b1_0) ({
    ^b3(%b3_0: f32, %b3_1: f32):
      "rf.a"(%b3_0) : (f32) -> () loc("op3")
      "rf.ret"() : () -> () loc("op4")
    }) : (f32) -> (f32) loc("op2")
    %v5:2 = "rf.b"(%b2_0, %b1_0) <{fold = "in-place"}> : (f32, f32) -> (f32, i1) loc("op5")
    "rf.ret"(%v5#0) : (f32) -> () loc("op6")
  }) : (f32) -> (f32, f32) loc("op1")
  %v7 = "rf.d"(%v1#0) : (f32) -> (i1) loc("op7")
  "rf.ret"() : () -> () loc("op8")
}) : () -> () loc("op0")
