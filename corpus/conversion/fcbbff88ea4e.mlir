rollfuzz.case version 1 attributes {mode = "full", detached, twin = "reuse", reuse = "aimed", pass_over = 32769} {
  rollfuzz.converter {i1 = [index], i64 = [index], index = [], source = "fails", style = "sparse"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal", recursive = "without-note"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, asks} {
    rollfuzz.do "create" {at = "new 0", op = "rf.d", types = [i8, f32], values = ["operand 1"], index = 2, repeat = 3}
    rollfuzz.do "clone-region" {on = "other 7", at = "user 3"}
    rollfuzz.do "create" {op = "rf.d", state = 3, types = [i8, i8], values = ["argument 0", "original 0"], index = 9}
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 3}
    rollfuzz.do "create" {at = "new 2", op = "rf.d", types = [i1, i1], values = ["operand 1", "operand 1"], index = 14}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "replace-with-new" {on = "parent 1", op = "rf.d", types = [i8, i8], values = ["piece 5"]}
    rollfuzz.do "replace-with-new" {on = "new 1", op = "rf.e", types = [i8], values = ["new-value 0", "operand 0", "scope 0"]}
    rollfuzz.do "create" {at = "new 0", op = "rf.e", types = [f32, f32], values = ["scope 1", "operand 0", "scope 0"], index = 4}
    rollfuzz.do "replace-with-new" {on = "other 3", op = "rf.e", types = [i8, i8, i8, f32, i8, f32, i8, f32], values = ["scope 0", "original 2"], repeat = 3}
    rollfuzz.do "replace" {values = ["scope 0"]}
    rollfuzz.do "create" {at = "new 0", op = "rf.e", types = [f32, f32], values = ["scope 1", "operand 0", "scope 0"], index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", state = 3, index = 590}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "modify-attribute" {on = "other 1", state = 3, index = 171}
    rollfuzz.do "replace-with-new" {on = "def 0", op = "rf.e", types = [index], values = ["new 1"]}
    rollfuzz.do "modify-properties" {on = "def 2"}
    rollfuzz.do "modify-operands" {on = "new 0", values = ["operand 0"]}
    rollfuzz.do "convert-signature" {index = 3}
    rollfuzz.do "convert-function"
    rollfuzz.do "replace-multiple" {on = "user 0", values = ["new 0"]}
    rollfuzz.do "modify-operands" {values = ["new 3"]}
    rollfuzz.do "convert" {op = "rf.d", index = 2}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i64):
  %v1 = "rf.a"(%b1_0, %b1_0) <{state = 2}> : (i64, i64) -> (index) loc("op1")
  %v2:2 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0) : (i64, i64, i64, i64) -> (i64, index) loc("op2")
  %v3 = "rf.b"(%v2#1, %v2#0, %v2#1) <{state = 1}> : (index, i64, index) -> (i64) loc("op3")
  %v4 = "rf.d"(%v3, %v2#1) : (i64, index) -> (index) loc("op4")
  %v5:2 = "rf.a"(%v3, %v4) : (i64, index) -> (index, i64) loc("op5")
  "rf.a"(%v5#1) <{fold = "constant-0"}> ({
  ^b2(%b2_0: i32, %b2_1: i1):
    %v7 = "rf.b"(%b2_1) : (i1) -> (i64) loc("op7")
    %v8 = "rf.graph"(%b2_0) ({
    ^b3(%b3_0: i64):
      "rf.ret"() : () -> () loc("op9")
    }) : (i32) -> (i64) loc("op8")
    "rf.br"(%v4)[^b4] : (index) -> () loc("op10")
  ^b4:
    "rf.ret"() <{state = 3}> : () -> () loc("op11")
  }, {
  ^b5(%b5_0: i64):
    "rf.ret"() : () -> () loc("op12")
  }) : (i64) -> () loc("op6")
  %v13 = "rf.b"(%v5#0, %v5#1) {note = 1} : (index, i64) -> (i32) loc("op13")
  %v14 = "rf.b"(%v13) <{state = 1}> : (i32) -> (index) loc("op14")
}) : () -> () loc("op0")
