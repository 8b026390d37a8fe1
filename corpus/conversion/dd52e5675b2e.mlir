rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, rehearse = 1} {
    rollfuzz.do "replace" {values = ["operand 0", "new 1", "new 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "create" {op = "rf.d", types = [i8, i64], values = ["operand 0"]}
    rollfuzz.do "replace-with-new" {on = "def 3", state = 1, types = [i32, i8], values = ["operand 0", "new 2"]}
    rollfuzz.do "replace-with-new" {on = "new 1", op = "rf.d", state = 3, types = [i64, i64, i32, i8, i64, i64, i64], values = ["new 2", "new 1"]}
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", types = [i64], values = ["operand 0"]}
    rollfuzz.do "create" {at = "new 1", op = "rf.b", types = [i64], values = ["operand 0"], index = 1}
    rollfuzz.do "create" {op = "rf.c", types = [i64], values = ["operand 1", "new 1"], index = 456}
    rollfuzz.do "replace-with-new" {op = "rf.b", state = 2, types = [i32], values = ["operand 6"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, plain, rehearse = 1} {
    rollfuzz.do "erase-block" {on = "other 0", index = 10}
    rollfuzz.do "create" {at = "new 5", op = "rf.d", types = [index]}
    rollfuzz.do "create" {at = "new 2", op = "builtin.unrealized_conversion_cast", types = [i64, index], values = ["argument 1"], index = 16}
    rollfuzz.do "modify-operands" {values = ["argument 2", "piece 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.c", index = 429}
    rollfuzz.do "modify-operands" {values = ["original 0", "argument 0", "operand 0", "new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", when = 2, benefit = 4, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i32], values = ["operand 1"]}
    rollfuzz.do "create" {op = "rf.d", types = [i8, i64], values = ["new 0"], index = 3}
    rollfuzz.do "create" {at = "def 1", op = "rf.c", types = [i32], values = ["new 0", "operand 1", "new 3"], index = 4}
    rollfuzz.do "convert" {op = "rf.const", index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i32):
  %v1 = "rf.b"() : () -> (i64) loc("op1")
  %v2:6 = "rf.b"(%b1_0) <{state = 2}> ({
  ^b2(%b2_0: i32, %b2_1: i8, %b2_2: i32, %b2_3: i64):
    %v3 = "rf.a"(%b1_0) ({
    ^b3(%b3_0: i8, %b3_1: i8):
      "rf.ret"() <{state = 1}> : () -> () loc("op4")
    }) : (i32) -> (i32) loc("op3")
  }) : (i32) -> (i8, i8, i8, i32, i8, i32) loc("op2")
  %v5 = "rf.a"(%v2#0, %v2#0, %v2#0) ({
  ^b4(%b4_0: i32, %b4_1: i8):
    %v6:2 = "builtin.unrealized_conversion_cast"(%b4_0) : (i32) -> (i8, i8) loc("op6")
  }) : (i8, i8, i8) -> (i8) loc("op5")
  %v7 = "rf.d"(%v2#0) <{state = 2}> : (i8) -> (i32) loc("op7")
  %v8 = "rf.c"(%v7, %v5, %v2#0, %v2#0) {note = 3} : (i32, i8, i8, i8) -> (i8) loc("op8")
  %v9:2 = "rf.b"() ({
  ^b5(%b5_0: i32):
    "rf.ret"(%b5_0) : (i32) -> () loc("op10")
  }) : () -> (i8, i32) loc("op9")
}) : () -> () loc("op0")
