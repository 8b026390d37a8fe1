rollfuzz.case version 1 attributes {mode = "analysis", no_rollback, roots = 53969} {
  rollfuzz.converter
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4} {
    rollfuzz.do "legalize-op" {on = "def 1"}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i1], values = ["operand 0", "operand 2", "operand 1", "new 2"]}
    rollfuzz.do "modify-successor" {index = 14}
    rollfuzz.do "erase-block" {on = "def 0", index = 1}
    rollfuzz.do "move-before" {on = "new 0"}
    rollfuzz.do "create" {at = "other 10", op = "builtin.unrealized_conversion_cast", types = [i8, i1], values = ["new 1", "original 1"], index = 8}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace-with-new" {on = "new 1", op = "builtin.unrealized_conversion_cast", values = ["operand 1"]}
    rollfuzz.do "erase-results" {on = "def 0", index = 1}
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "legalize-op" {on = "user 2"}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4} {
    rollfuzz.do "legalize-op" {on = "def 1"}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i1], values = ["operand 0", "operand 2", "operand 1", "new 2"]}
    rollfuzz.do "modify-successor" {index = 14}
    rollfuzz.do "erase-block" {on = "def 0", index = 1}
    rollfuzz.do "move-before" {on = "new 0"}
    rollfuzz.do "create" {at = "other 10", op = "builtin.unrealized_conversion_cast", types = [i8, i1], values = ["new 1", "original 1"], index = 8}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "create" {state = 1, types = [i1, index], values = ["new 1", "new 4", "operand 0"], index = 20}
    rollfuzz.do "create" {state = 1, types = [i1, index], values = ["new 1", "new 4", "operand 0"], index = 20}
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create" {state = 1, types = [i1, index], values = ["new 1", "new 4", "operand 0"], index = 20}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  "rf.a"(%b1_0) <{fold = "in-place", state = 2}> : (i64) -> () loc("op1")
  "rf.d"(%b1_0) <{state = 3}> : (i64) -> () loc("op2")
  "rf.b"(%b1_0) : (i64) -> () loc("op3")
  %v4:2 = "rf.e"(%b1_0, %b1_0) ({
  ^b2(%b2_0: i64):
    "rf.br"()[^b3] : () -> () loc("op5")
  ^b3(%b3_0: i64):
    "rf.ret"() : () -> () loc("op6")
  }, {
  ^b4(%b4_0: i64):
    %v7 = "rf.e"(%b1_0, %b1_0, %b1_0, %b1_0) : (i64, i64, i64, i64) -> (i64) loc("op7")
    "rf.br"()[^b5, ^b6] : () -> () loc("op8")
  ^b5(%b5_0: i64, %b5_1: i64, %b5_2: i64):
    "rf.ret"(%b5_1) : (i64) -> () loc("op9")
  ^b6(%b6_0: i64, %b6_1: i64):
    %v10 = "rf.c"(%b6_1) <{fold = "in-place"}> : (i64) -> (i64) loc("op10")
    %v11 = "rf.a"(%v10) : (i64) -> (i64) loc("op11")
    "rf.ret"() : () -> () loc("op12")
  }) : (i64, i64) -> (i64, i64) loc("op4")
  "rf.br"(%v4#1)[^b7] : (i64) -> () loc("op13")
^b7(%b7_0: i64, %b7_1: i64, %b7_2: i64, %b7_3: i64):
  %v14:2 = "rf.d"(%b7_1) : (i64) -> (i64, i64) loc("op14")
  %v15 = "rf.a"(%v14#0) <{fold = "in-place"}> : (i64) -> (i64) loc("op15")
  "rf.func"() <{fold = "operands"}> ({
  ^b8(%b8_0: i64):
    "rf.br"()[^b9] : () -> () loc("op17")
  ^b9(%b9_0: i64):
    "rf.ret"() <{state = 3}> : () -> () loc("op18")
  }) {function_type = (i64) -> (i64, i64), sym_name = "f"} : () -> () loc("op16")
  "rf.ret"() : () -> () loc("op19")
}) : () -> () loc("op0")
