rollfuzz.case version 1 attributes {mode = "full", twin = "no-rollback"} {
  rollfuzz.converter
  rollfuzz.converter {f32 = [i32, f32]}
  rollfuzz.converter {f32 = [i32, f32, i32]}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 2, generates = "rf.e"} {
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i32, i32], values = ["new-value 1", "argument 0"]}
    rollfuzz.do "split-block" {at = "new 1", state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 0} {
    rollfuzz.do "replace" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "inline-block" {values = ["new 2"]}
    rollfuzz.do "convert" {op = "rf.d", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: i32):
  %v1 = "rf.d"(%b1_0) : (f32) -> (i32) loc("op1")
  %v2 = "rf.a"(%b1_0) : (f32) -> (i32) loc("op2")
  %v3 = "rf.b"(%b1_0, %v2) ({
  }) {note = 2} : (f32, i32) -> (i32) loc("op3")
  %v4 = "rf.b"(%b1_1, %v2, %b1_0, %v3) ({
  ^b2(%b2_0: f32):
    "rf.br"()[^b3] : () -> () loc("op5")
  ^b3(%b3_0: f32):
    %v6 = "rf.b"(%v3) <{state = 2}> ({
    ^b4(%b4_0: f32):
      "rf.br"(%b3_0)[^b5] : (f32) -> () loc("op7")
    ^b5:
      "rf.br"()[^b5, ^b6] : () -> () loc("op8")
    ^b6(%b6_0: i32):
      %v9 = "rf.a"(%b6_0, %b6_0, %b6_0) <{state = 1}> : (i32, i32, i32) -> (i32) loc("op9")
      "rf.b"(%v3, %b6_0, %b6_0) ({
      ^b7(%b7_0: f32, %b7_1: f32, %b7_2: f32):
      }) : (i32, i32, i32) -> () loc("op10")
      "rf.ret"() : () -> () loc("op11")
    }) : (i32) -> (f32) loc("op6")
    "rf.br"()[^b3] <{state = 2}> : () -> () loc("op12")
  }) : (i32, i32, f32, i32) -> (f32) loc("op4")
  %v13 = "rf.a"(%v2, %v1, %v2, %v1) : (i32, i32, i32, i32) -> (i32) loc("op13")
  %v14:2 = "rf.a"(%v4, %v4) <{state = 3}> ({
    "rf.ret"() : () -> () loc("op15")
  }) : (f32, f32) -> (f32, f32) loc("op14")
  %v16 = "rf.b"() : () -> (f32) loc("op16")
  %v17:2 = "rf.a"(%v16, %v14#0, %v16) <{state = 3}> ({
  ^b9(%b9_0: i32, %b9_1: i32):
    "rf.ret"() : () -> () loc("op18")
  }) {note = 2} : (f32, f32, f32) -> (i32, f32) loc("op17")
  "rf.br"()[^b10] : () -> () loc("op19")
^b10(%b10_0: i32, %b10_1: i32):
  "rf.ret"() : () -> () loc("op20")
}) : () -> () loc("op0")
