rollfuzz.case version 1 attributes {twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {index = [f32, f32]}
  rollfuzz.fallback {dialect = "legal", others = "by-state"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4} {
    rollfuzz.do "convert-region" {on = "new 0", values = ["new 0"], index = 1}
    rollfuzz.do "convert-cloning-into-state"
    rollfuzz.do "fail"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4} {
    rollfuzz.do "clone-region" {at = "def 0", index = 2}
    rollfuzz.do "replace-op-uses" {values = ["operand 1"]}
    rollfuzz.do "create" {op = "rf.b", fold = "in-place", types = [i8], values = ["new 0", "new 0", "operand 0"], index = 3}
    rollfuzz.do "create-or-fold" {at = "inner 0", op = "rf.graph", types = [i8], values = ["piece 0", "new-value 3", "scope 0", "new 0"]}
    rollfuzz.do "modify-location" {state = 1, index = 18, cancel}
    rollfuzz.do "erase-results" {index = 14}
    rollfuzz.do "replace-multiple" {values = ["new 1", "operand 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.b"(%b1_0, %b1_0, %b1_0, %b1_0) <{state = 3}> ({
    %v2 = "rf.a"(%b1_0) ({
    ^b3(%b3_0: i1, %b3_1: i64, %b3_2: f32, %b3_3: i1):
      "rf.br"()[^b4] : () -> () loc("op3")
    ^b4(%b4_0: f32):
      "rf.br"()[^b5] : () -> () loc("op4")
    ^b5:
      "rf.ret"(%b3_0) : (i1) -> () loc("op5")
    }) : (i64) -> (i64) loc("op2")
    "rf.br"()[^b6] : () -> () loc("op6")
  ^b6(%b6_0: i64, %b6_1: i1, %b6_2: i64, %b6_3: i64):
    "rf.ret"() <{state = 3}> : () -> () loc("op7")
  }) : (i64, i64, i64, i64) -> (f32) loc("op1")
  "rf.e"(%v1, %v1, %b1_0) <{state = 3}> : (f32, f32, i64) -> () loc("op8")
  "rf.br"()[^b7] : () -> () loc("op9")
^b7(%b7_0: i64, %b7_1: i1, %b7_2: i64):
  %v10 = "rf.e"(%b7_0, %b1_0) <{state = 3}> ({
  ^b8(%b8_0: i1, %b8_1: f32, %b8_2: i1):
    "rf.br"(%b8_2)[^b9] <{state = 3}> : (i1) -> () loc("op11")
  ^b9(%b9_0: i64, %b9_1: i1):
    "rf.ret"(%b8_0) : (i1) -> () loc("op12")
  }) : (i64, i64) -> (f32) loc("op10")
  "rf.ret"() : () -> () loc("op13")
}) : () -> () loc("op0")
