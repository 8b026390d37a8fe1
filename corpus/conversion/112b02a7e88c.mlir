rollfuzz.case version 1 {
  rollfuzz.converter {i32 = [i64]}
  rollfuzz.converter {i32 = [index], index = [i32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {benefit = 3} {
    rollfuzz.do "modify-operands" {values = ["new-value 0"]}
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0, generates = "rf.c"} {
    rollfuzz.do "legalize-op" {on = "def 2"}
    rollfuzz.do "modify-properties" {on = "inner 1", state = 3, fold = "operands"}
    rollfuzz.do "modify-properties" {on = "def 2"}
    rollfuzz.do "create" {at = "inner 0", op = "rf.d", types = [i1], values = ["new 0", "new-value 1", "argument 0", "new 0"], index = 3}
    rollfuzz.do "modify-properties" {state = 3}
    rollfuzz.do "modify-operands" {values = ["operand 0", "new-value 0"]}
    rollfuzz.do "convert" {op = "rf.d", fold = "unbuildable", index = 303}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, rehearse = 0} {
    rollfuzz.do "replace"
    rollfuzz.do "create" {op = "rf.e", types = [i32, i32], values = ["new 0"], index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert-signature" {values = ["new 1"], index = 305}
    rollfuzz.do "convert-region" {types = [i64], values = ["original 0", "operand 0", "new 0"]}
    rollfuzz.do "erase" {on = "inner 0"}
    rollfuzz.do "convert" {op = "rf.e", index = 614}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "create-block" {on = "new 0", types = [i64], index = 5}
    rollfuzz.do "legalize-region" {on = "inner 2", index = 7}
    rollfuzz.do "flatten-region" {on = "other 0", index = 2}
    rollfuzz.do "flatten-region" {index = 3}
    rollfuzz.do "legalize-op" {on = "other 0"}
    rollfuzz.do "convert" {op = "rf.c", state = 2, index = 11}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i64):
  "rf.a"(%b1_0, %b1_0, %b1_0) <{fold = "in-place", state = 3}> ({
  ^b2(%b2_0: i64, %b2_1: i64, %b2_2: i64, %b2_3: i64):
    %v2 = "rf.b"() ({
    ^b3(%b3_0: index, %b3_1: i32):
      "rf.ret"() : () -> () loc("op3")
    }) : () -> (index) loc("op2")
    %v4 = "rf.a"(%b2_0) <{fold = "constant-0"}> : (i64) -> (i64) loc("op4")
    "rf.br"(%v4)[^b4] : (i64) -> () loc("op5")
  ^b4(%b4_0: index):
    "rf.br"()[^b4] : () -> () loc("op6")
  }) : (i64, i64, i64) -> () loc("op1")
  %v7 = "rf.b"(%b1_0, %b1_0, %b1_0) {note = 3} : (i64, i64, i64) -> (i32) loc("op7")
  "rf.ret"() : () -> () loc("op8")
}) : () -> () loc("op0")
