rollfuzz.case version 1 attributes {no_rollback, twin = "reuse", reuse = "aimed", pass_over = 16691} {
  rollfuzz.converter {i32 = [index], i64 = [index], index = [index, i64]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, converter = 0} {
    rollfuzz.do "erase-block" {index = 4}
    rollfuzz.do "legalize-region" {index = 4, repeat = 5}
    rollfuzz.do "convert" {op = "rf.d", index = 9}
  }
  rollfuzz.pattern attributes {root = "rf.c", when = 2, benefit = 2, converter = 0} {
    rollfuzz.do "create-or-fold" {op = "rf.d", state = 1, types = [i32, i32], values = ["argument 0", "new 0"]}
    rollfuzz.do "create" {op = "rf.d", types = [i32, i32], values = ["new 0"], index = 149}
    rollfuzz.do "replace" {values = ["operand 1", "new 0", "operand 3", "new 0"]}
  }
  rollfuzz.pattern attributes {converter = 0, one_to_one, asks, rehearse = 3} {
    rollfuzz.do "clone" {on = "new 0"}
    rollfuzz.do "convert-signature" {types = [index], values = ["piece 0", "argument 2"], index = 6}
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.d", types = [i32], values = ["operand 0", "piece 2", "operand 1", "argument 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: i64, %b1_2: i64):
  "rf.a"(%b1_0, %b1_1, %b1_1) <{state = 2}> : (index, i64, i64) -> () loc("op1")
  %v2 = "rf.b"(%b1_2, %b1_0, %b1_1, %b1_1, %b1_0) <{state = 2}> ({
    %v3 = "rf.c"(%b1_0, %b1_1, %b1_2) : (index, i64, i64) -> (i64) loc("op3")
    "rf.ret"(%v3) : (i64) -> () loc("op4")
  }) : (i64, index, i64, i64, index) -> (i64) loc("op2")
  %v5 = "rf.c"(%v2, %b1_0, %b1_2, %v2) ({
  ^b3(%b3_0: i64, %b3_1: i32, %b3_2: index):
    %v6 = "rf.c"(%v2, %b3_0) <{state = 1}> ({
    ^b4(%b4_0: index):
      %v7 = "rf.d"(%b4_0, %b3_1) <{state = 3}> {note = 1} : (index, i32) -> (i8) loc("op7")
      "rf.br"()[^b5, ^b7] <{state = 3}> : () -> () loc("op8")
    ^b5(%b5_0: index, %b5_1: i64, %b5_2: index, %b5_3: i32):
      "rf.br"()[^b5, ^b6] : () -> () loc("op9")
    ^b6(%b6_0: index, %b6_1: index, %b6_2: index, %b6_3: index):
      "rf.ret"() <{state = 1}> : () -> () loc("op10")
    ^b7(%b7_0: i64, %b7_1: index, %b7_2: index):
      "rf.ret"() : () -> () loc("op11")
    }, {
    ^b8(%b8_0: index, %b8_1: i32):
    }) : (i64, i64) -> (index) loc("op6")
  }) {note = 1} : (i64, index, i64, i64) -> (index) loc("op5")
}) : () -> () loc("op0")
