rollfuzz.case version 1 attributes {mode = "full", detached, twin = "skipped"} {
  rollfuzz.converter {i8 = [f32], style = "sparse"}
  rollfuzz.converter {i32 = [index], f32 = []}
  rollfuzz.legality "rf.c" {is = "by-state"}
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
  rollfuzz.pattern attributes {root = "rf.d", recursive} {
    rollfuzz.do "create-block" {types = [index, index], index = 85}
    rollfuzz.do "replace-with-new" {on = "parent 1", op = "rf.d", types = [i8, i8], values = ["piece 5"]}
    rollfuzz.do "replace-with-new" {on = "new 1", op = "rf.e", types = [i8], values = ["new-value 0", "operand 0", "scope 0"]}
    rollfuzz.do "replace-with-new" {on = "other 3", op = "rf.e", types = [i8, i8, i8, f32, i8, f32, i8, f32], values = ["scope 0", "original 2"], repeat = 3}
    rollfuzz.do "replace" {values = ["scope 0"]}
    rollfuzz.do "create" {at = "new 0", op = "rf.e", types = [f32, f32], values = ["scope 1", "operand 0", "scope 0"], index = 4}
    rollfuzz.do "convert-signature" {types = [i64], values = ["argument 1", "new 0", "scope 2", "original 6"], index = 13}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace" {on = "def 0", values = ["scope 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert-signature" {types = [i64, i32], values = ["scope 0", "new-value 0", "operand 2", "new 0"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, converter = 0} {
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", types = [index], values = ["operand 3"]}
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "modify-attribute" {on = "other 1", state = 3, index = 171}
    rollfuzz.do "modify-properties" {on = "def 2"}
    rollfuzz.do "modify-operands" {on = "new 0", values = ["operand 0"]}
    rollfuzz.do "convert-signature" {index = 3}
    rollfuzz.do "convert-function"
    rollfuzz.do "replace-multiple" {on = "user 0", values = ["new 0"]}
    rollfuzz.do "modify-operands" {values = ["new 3"]}
    rollfuzz.do "create" {at = "new 0", op = "rf.e", types = [i32], values = ["argument 1"]}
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
    "rf.br"()[^b3] : () -> () loc("op8")
  ^b3:
    "rf.ret"() <{state = 3}> : () -> () loc("op9")
  }, {
  ^b4(%b4_0: i64):
    "rf.ret"() : () -> () loc("op10")
  }) : (i64) -> () loc("op6")
  %v11 = "rf.b"(%v5#0, %v5#1) {note = 1} : (index, i64) -> (i32) loc("op11")
  %v12 = "rf.b"(%v11) <{state = 1}> : (i32) -> (index) loc("op12")
  "rf.br"()[^b5, ^b6] : () -> () loc("op13")
^b5(%b5_0: index, %b5_1: i64):
  "rf.ret"() : () -> () loc("op14")
^b6(%b6_0: i64):
  "rf.br"()[^b6] : () -> () loc("op15")
}) : () -> () loc("op0")
