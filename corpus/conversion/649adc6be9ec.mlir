rollfuzz.case version 1 attributes {mode = "full", reconcile, misuse, twin = "heap"} {
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "create-op-in-erased"
    rollfuzz.do "modify-attribute" {on = "inner 0", state = 1, index = 2}
    rollfuzz.do "convert-block-in-erased"
    rollfuzz.do "convert" {op = "rf.d", index = 12}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3} {
    rollfuzz.do "erase-block-in-erased"
    rollfuzz.do "replace-op-uses" {on = "def 1", values = ["operand 2", "original 5"]}
    rollfuzz.do "replace-some-uses"
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i1, f32], values = ["new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "convert" {op = "rf.e", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, rehearse = 0} {
    rollfuzz.do "replace" {values = ["original 1", "piece 0"]}
  }
}
"rf.top"() <{fold = "operands"}> ({
^b1(%b1_0: index):
  %v1 = "rf.d"(%b1_0, %b1_0) : (index, index) -> (i1) loc("op1")
  %v2:4 = "rf.b"(%b1_0, %b1_0, %b1_0, %b1_0, %b1_0) ({
  ^b2(%b2_0: i1):
    %v3 = "rf.b"(%b1_0, %b1_0) <{state = 1}> ({
    ^b3(%b3_0: f32, %b3_1: index, %b3_2: f32):
      "rf.ret"() : () -> () loc("op4")
    }) : (index, index) -> (index) loc("op3")
    "rf.br"()[^b4] : () -> () loc("op5")
  ^b4(%b4_0: i1, %b4_1: i1):
    "rf.br"()[^b5] : () -> () loc("op6")
  ^b5(%b5_0: index, %b5_1: index, %b5_2: index):
    "rf.ret"(%b5_2) : (index) -> () loc("op7")
  }) : (index, index, index, index, index) -> (f32, i1, f32, f32) loc("op2")
  %v8 = "rf.a"(%v2#3) ({
    "rf.ret"(%b1_0) : (index) -> () loc("op9")
  }) : (f32) -> (i1) loc("op8")
}) : () -> () loc("op0")
