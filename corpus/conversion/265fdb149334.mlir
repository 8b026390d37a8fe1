rollfuzz.case version 1 attributes {label_casts, reconcile, no_rollback} {
  rollfuzz.converter {i32 = "fails", i64 = [i32], style = "by-value"}
  rollfuzz.converter {i32 = [i64]}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", when = 1, converter = 0, generates = "rf.d", also_generates = "rf.d"} {
    rollfuzz.do "move-block" {on = "def 2", fold = "operands", index = 2, repeat = 4}
    rollfuzz.do "replace-with-new" {on = "new 1", op = "rf.e", fold = "unbuildable", types = [i64, i64], values = ["new 0"]}
    rollfuzz.do "create" {op = "rf.d", values = ["operand 0"], index = 1}
    rollfuzz.do "create" {op = "rf.c", state = 3, types = [i64, i64], values = ["new 1", "operand 1"], index = 3}
    rollfuzz.do "create" {op = "rf.d", fold = "operands", types = [i64, i64], values = ["operand 4", "new 0"], index = 119}
    rollfuzz.do "convert" {op = "rf.d", index = 565}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "legalize-region" {index = 24}
    rollfuzz.do "replace-multiple" {values = ["new-value 1"]}
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 0, one_to_one} {
    rollfuzz.do "create" {op = "rf.e", types = [i32, i8], values = ["original 0"]}
    rollfuzz.do "legalize-region"
    rollfuzz.do "remap" {values = ["new 2", "operand 1", "new 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 3, converter = 1} {
    rollfuzz.do "convert" {op = "rf.e", index = 186}
    rollfuzz.do "replace-with-new" {on = "user 0", op = "rf.e", values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 2, converter = 0} {
    rollfuzz.do "move-before" {on = "def 1"}
    rollfuzz.do "create-block" {state = 3, types = [i64, i8], index = 3}
    rollfuzz.do "modify-operands" {values = ["operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, rehearse = 0} {
    rollfuzz.do "replace-multiple" {values = ["new 0", "scope 1", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", fold = "in-place", types = [i64, i64]}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.b"(%b1_0) ({
  ^b2(%b2_0: i8):
    "rf.br"(%b1_0)[^b3, ^b5] : (i8) -> () loc("op2")
  ^b3(%b3_0: i8, %b3_1: i8, %b3_2: i32):
    "rf.br"()[^b4] : () -> () loc("op3")
  ^b4(%b4_0: i32):
    %v4 = "rf.e"(%b4_0, %b3_1, %b3_0, %b3_0, %b1_0) ({
    }) : (i32, i8, i8, i8, i8) -> (i64) loc("op4")
    "rf.br"(%v4)[^b4] : (i64) -> () loc("op5")
  ^b5:
    "rf.br"()[^b5] : () -> () loc("op6")
  }) : (i8) -> (i8) loc("op1")
  %v7 = "rf.a"(%v1) <{fold = "constant-0"}> ({
  ^b6(%b6_0: i64, %b6_1: i8, %b6_2: i64):
    "rf.ret"() : () -> () loc("op8")
  }) : (i8) -> (i8) loc("op7")
  %v9 = "rf.b"(%v1, %b1_0, %b1_0, %v7) : (i8, i8, i8, i8) -> (i64) loc("op9")
  %v10 = "rf.a"(%v9, %v9, %v7) : (i64, i64, i8) -> (i64) loc("op10")
}) : () -> () loc("op0")
