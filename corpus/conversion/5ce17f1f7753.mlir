rollfuzz.case version 1 attributes {listener, twin = "no-rollback"} {
  rollfuzz.converter {i64 = [i64, i64]}
  rollfuzz.converter {i64 = "fails", index = [i64, i64]}
  rollfuzz.converter {i64 = "fails"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 2} {
    rollfuzz.do "erase-block" {index = 3}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i64]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1} {
    rollfuzz.do "inline-block" {on = "other 2", at = "new 2", values = ["scope 0", "piece 1"]}
    rollfuzz.do "convert" {op = "rf.e", index = 1}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i64], values = ["new 0"]}
    rollfuzz.do "merge-blocks" {values = ["operand 1", "original 0"], index = 76}
    rollfuzz.do "modify-successor" {on = "new 2"}
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 2, types = [i64], values = ["original 1", "new-value 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1:2 = "rf.c"(%b1_0, %b1_0, %b1_0) : (i64, i64, i64) -> (i64, i64) loc("op1")
  "rf.br"()[^b2, ^b8] <{state = 3}> : () -> () loc("op2")
^b2(%b2_0: i64, %b2_1: i64, %b2_2: i64):
  "rf.br"()[^b2, ^b3] : () -> () loc("op3")
^b3(%b3_0: i64, %b3_1: i64, %b3_2: i64):
  "rf.a"(%b3_0, %b3_1, %b3_0) ({
  ^b4(%b4_0: i64, %b4_1: i64, %b4_2: i64, %b4_3: i64):
    "rf.br"()[^b5] <{state = 2}> : () -> () loc("op5")
  ^b5:
    "rf.br"()[^b6] : () -> () loc("op6")
  ^b6(%b6_0: i64, %b6_1: i64, %b6_2: i64):
    "rf.ret"() : () -> () loc("op7")
  }) : (i64, i64, i64) -> () loc("op4")
  %v8 = "rf.e"(%b1_0, %b3_0, %b3_2, %b2_1) ({
  ^b7(%b7_0: i64, %b7_1: index):
  }) : (i64, i64, i64, i64) -> (i64) loc("op8")
  "rf.ret"() : () -> () loc("op9")
^b8(%b8_0: i64):
  "rf.ret"() <{state = 3}> : () -> () loc("op10")
}) : () -> () loc("op0")
