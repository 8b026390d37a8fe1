rollfuzz.case version 1 attributes {mode = "analysis", keep_casts, reconcile, twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i32], source = "missing"}
  rollfuzz.converter {i32 = []}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, generates = "rf.a", also_generates = "rf.e"} {
    rollfuzz.do "convert-moving-into-state" {op = "rf.d"}
    rollfuzz.do "clone-region" {at = "new 0"}
    rollfuzz.do "convert-function" {index = 24}
    rollfuzz.do "replace" {on = "new 1", values = ["operand 0", "new 0"]}
    rollfuzz.do "replace-with-new" {on = "inner 2", op = "rf.c", types = [i32], values = ["operand 0", "new 1", "new 0", "argument 0"]}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {converter = 0, generates = "rf.a", also_generates = "rf.b"} {
    rollfuzz.do "erase-block"
    rollfuzz.do "create-with-builder-block" {at = "def 0", op = "rf.e", values = ["operand 1", "scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, asks, rehearse = 0} {
    rollfuzz.do "convert-moving-into-state" {op = "rf.d"}
    rollfuzz.do "inline-region" {on = "user 0", index = 3}
    rollfuzz.do "modify-successor" {state = 3, index = 334}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2} {
    rollfuzz.do "erase" {on = "def 1"}
    rollfuzz.do "move-before" {on = "new 0"}
    rollfuzz.do "inline-region" {on = "user 1", index = 13}
    rollfuzz.do "create-or-fold" {op = "rf.e", types = [i32, i32], values = ["new 0", "new-value 5", "operand 1", "scope 0"]}
    rollfuzz.do "replace-with-new" {types = [i32, i8], values = ["piece 2", "operand 0"]}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i8, %b1_1: i8, %b1_2: i32):
  %v1 = "rf.b"(%b1_2) : (i32) -> (i32) loc("op1")
  %v2:2 = "rf.c"(%b1_2, %b1_2, %b1_1, %b1_2) : (i32, i32, i8, i32) -> (i32, i8) loc("op2")
  %v3 = "rf.b"(%v2#1, %b1_1) : (i8, i8) -> (i8) loc("op3")
  %v4 = "rf.a"(%v3) ({
  ^b2(%b2_0: i32):
    %v5:7 = "rf.b"(%b2_0, %b1_2, %v2#1) : (i32, i32, i8) -> (i8, i8, i8, i8, i32, i32, i8) loc("op5")
    "rf.ret"() : () -> () loc("op6")
  }) : (i8) -> (i32) loc("op4")
  %v7 = "rf.a"(%v4, %v4, %v4, %v4, %v2#0) <{state = 2}> : (i32, i32, i32, i32, i32) -> (i8) loc("op7")
  %v8:7 = "rf.c"(%b1_0) {note = 1} : (i8) -> (i32, i32, i32, i32, i32, i32, i8) loc("op8")
  %v9 = "rf.e"(%v8#0) : (i32) -> (i8) loc("op9")
  %v10 = "rf.e"() <{state = 2}> : () -> (i32) loc("op10")
  "rf.e"(%v8#1, %v10, %v10, %v9) <{state = 3}> ({
  ^b3(%b3_0: i8):
    "rf.ret"() <{state = 1}> : () -> () loc("op12")
  }) : (i32, i32, i32, i8) -> () loc("op11")
  "rf.ret"() : () -> () loc("op13")
}) : () -> () loc("op0")
