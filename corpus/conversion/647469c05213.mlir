rollfuzz.case version 1 attributes {mode = "analysis", listener, no_rollback, twin = "reuse", reuse = "by-size", pass_over = 11276} {
  rollfuzz.converter {i1 = [i32], i8 = [i8, i32], i32 = [i8]}
  rollfuzz.fallback {dialect = "illegal"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", index = 1}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace" {values = ["new 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, converter = 0} {
    rollfuzz.do "merge-blocks" {values = ["new 0", "new 0"], index = 297}
    rollfuzz.do "merge-blocks" {on = "parent 3", values = ["new 0", "piece 1"], index = 4}
    rollfuzz.do "convert-signature" {types = [i8], index = 1}
    rollfuzz.do "forward" {index = 291}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0, rehearse = 5} {
    rollfuzz.do "move-before" {at = "new 0"}
    rollfuzz.do "merge-blocks" {on = "new 1", index = 355}
    rollfuzz.do "erase-block" {state = 1}
    rollfuzz.do "forward" {index = 560}
    rollfuzz.do "replace" {on = "parent 5", values = ["original 1", "scope 6", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, converter = 0, generates = "rf.c", rehearse = 4} {
    rollfuzz.do "remap" {values = ["new 1", "operand 0", "new 1", "new 1"]}
    rollfuzz.do "create-block"
    rollfuzz.do "replace-multiple" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "replace-with-new" {on = "new 1", op = "rf.d", fold = "unbuildable", types = [i32, i32, f32, i1], values = ["operand 2"], repeat = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i64], values = ["new 0"]}
    rollfuzz.do "create" {op = "rf.d", state = 3, types = [i64], values = ["new 0", "new 0"], index = 2}
    rollfuzz.do "merge-blocks" {values = ["operand 1", "original 0"], index = 76}
    rollfuzz.do "modify-successor" {on = "new 2"}
    rollfuzz.do "replace-multiple" {on = "parent 0"}
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 2, types = [i64], values = ["original 1", "new-value 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i32, %b1_2: i1):
  "rf.b"(%b1_2, %b1_1) ({
  ^b2(%b2_0: i1, %b2_1: i8):
    "rf.a"() {note = 3} : () -> () loc("op2")
    "rf.br"()[^b3] : () -> () loc("op3")
  ^b3(%b3_0: i1, %b3_1: i8):
    %v4 = "rf.d"(%b3_0) <{state = 1}> ({
    ^b4(%b4_0: i1, %b4_1: f32, %b4_2: i32):
      "rf.ret"() : () -> () loc("op5")
    }, {
    ^b5(%b5_0: i32, %b5_1: i1, %b5_2: i1, %b5_3: i1):
      "rf.ret"() : () -> () loc("op6")
    }) : (i1) -> (i1) loc("op4")
    "rf.ret"() : () -> () loc("op7")
  }) : (i1, i32) -> () loc("op1")
  "rf.br"()[^b6] <{state = 3}> : () -> () loc("op8")
^b6(%b6_0: i1):
  %v9 = "rf.b"(%b1_0, %b1_2) <{state = 3}> {note = 1} : (i8, i1) -> (i8) loc("op9")
  %v10 = "rf.a"(%b6_0, %v9) ({
  ^b7(%b7_0: i8):
    "rf.br"()[^b8] <{state = 1}> : () -> () loc("op11")
  ^b8(%b8_0: i32):
    "rf.ret"(%b6_0) <{state = 3}> : (i1) -> () loc("op12")
  }) : (i1, i8) -> (i8) loc("op10")
  %v13:2 = "rf.a"() <{fold = "constant-1"}> : () -> (i1, i64) loc("op13")
  "rf.ret"() : () -> () loc("op14")
}) : () -> () loc("op0")
