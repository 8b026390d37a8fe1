rollfuzz.case version 1 attributes {listener, twin = "heap"} {
  rollfuzz.converter {i64 = [f32, i64], f32 = [i64, f32]}
  rollfuzz.converter {i64 = [f32, f32], f32 = [i64], style = "sparse"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, asks} {
    rollfuzz.do "move-block" {state = 2, index = 23}
    rollfuzz.do "create-block" {types = [i64]}
    rollfuzz.do "merge-blocks" {values = ["operand 0", "operand 2", "operand 2", "original 1"], index = 14}
    rollfuzz.do "convert" {op = "rf.e", index = 11}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 3} {
    rollfuzz.do "replace-uses" {values = ["operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1} {
    rollfuzz.do "create" {op = "rf.d", types = [f32], values = ["new 0", "operand 1", "new 4"], index = 2}
    rollfuzz.do "convert" {op = "rf.e", state = 3, index = 514}
    rollfuzz.do "modify-successor" {on = "parent 2"}
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [f32]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i64, %b1_1: i64, %b1_2: i64):
  %v1:7 = "rf.b"(%b1_0, %b1_0) <{state = 1}> ({
    "rf.br"()[^b3] <{state = 1}> : () -> () loc("op2")
  ^b3(%b3_0: f32):
    "rf.ret"() <{state = 2}> : () -> () loc("op3")
  }, {
  ^b4(%b4_0: f32):
    %v4 = "rf.a"(%b1_0, %b1_0, %b4_0, %b1_0) ({
    ^b5(%b5_0: f32, %b5_1: f32):
      "rf.br"()[^b6] : () -> () loc("op5")
    ^b6(%b6_0: i64, %b6_1: f32):
      "rf.br"()[^b6] : () -> () loc("op6")
    }) : (i64, i64, f32, i64) -> (f32) loc("op4")
  }) : (i64, i64) -> (i64, f32, f32, i64, i64, f32, i64) loc("op1")
  %v7 = "rf.a"(%v1#0) : (i64) -> (f32) loc("op7")
  "rf.b"(%v7, %b1_2) <{state = 1}> ({
  ^b7(%b7_0: i64):
    "rf.ret"() : () -> () loc("op9")
  }) : (f32, i64) -> () loc("op8")
  %v10 = "rf.b"(%v1#0) : (i64) -> (i64) loc("op10")
  "rf.br"(%v10)[^b8] : (i64) -> () loc("op11")
^b8:
  "rf.br"()[^b9] : () -> () loc("op12")
^b9(%b9_0: i64, %b9_1: i64, %b9_2: i64, %b9_3: f32):
  "rf.ret"() : () -> () loc("op13")
}) : () -> () loc("op0")
