rollfuzz.case version 1 attributes {listener, twin = "heap"} {
  rollfuzz.converter {index = [f32, i32]}
  rollfuzz.converter {f32 = "fails"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", when = 0, benefit = 3, converter = 0} {
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [f32]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "remap" {values = ["new-value 1", "original 2", "scope 3", "piece 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, recursive, rehearse = 1} {
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.const", benefit = 3, converter = 0, rehearse = 2} {
    rollfuzz.do "inline-block" {on = "user 3", at = "other 1", values = ["operand 0", "new 0"], index = 575}
    rollfuzz.do "merge-blocks" {on = "new 0", values = ["argument 1"], index = 3}
    rollfuzz.do "modify-successor"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  %v1 = "rf.b"(%b1_0, %b1_0) : (i32, i32) -> (f32) loc("op1")
  %v2 = "rf.a"(%b1_0, %b1_0, %v1, %v1) : (i32, i32, f32, f32) -> (f32) loc("op2")
  %v3 = "rf.graph"(%b1_0, %v1) ({
  ^b2(%b2_0: index, %b2_1: index):
    "rf.ret"(%b2_0) : (index) -> () loc("op4")
  }) : (i32, f32) -> (index) loc("op3")
  "rf.br"(%v1)[^b3] : (f32) -> () loc("op5")
^b3(%b3_0: f32):
  %v6 = "rf.const"() : () -> (index) loc("op6")
  %v7 = "rf.a"(%b1_0, %b3_0, %v6) ({
  ^b4(%b4_0: f32, %b4_1: i32, %b4_2: index):
    %v8:2 = "rf.a"(%b4_2) {note = 1} : (index) -> (index, f32) loc("op8")
    %v9 = "rf.graph"(%v1) ({
    ^b5(%b5_0: f32):
      %v10 = "rf.a"(%v11#0) <{state = 1}> : (i32) -> (f32) loc("op10")
      %v11:2 = "rf.b"(%b5_0) : (f32) -> (i32, i32) loc("op11")
      %v12 = "rf.c"(%v8#1, %v11#1, %v11#0) : (f32, i32, i32) -> (f32) loc("op12")
      "rf.ret"() : () -> () loc("op13")
    }) : (f32) -> (f32) loc("op9")
    %v14 = "rf.a"(%b4_0, %b4_0, %v9, %v6) : (f32, f32, f32, index) -> (f32) loc("op14")
    %v15 = "rf.const"() : () -> (f32) loc("op15")
  }) : (i32, f32, index) -> (f32) loc("op7")
  %v16 = "rf.e"(%v7) : (f32) -> (f32) loc("op16")
  "rf.ret"() : () -> () loc("op17")
}) : () -> () loc("op0")
