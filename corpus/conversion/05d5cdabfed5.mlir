rollfuzz.case version 1 attributes {mode = "full", no_rollback, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter
  rollfuzz.converter {i64 = [i8]}
  rollfuzz.converter
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.func", benefit = 2, rehearse = 3} {
    rollfuzz.do "convert" {op = "rf.e", state = 1, index = 303}
    rollfuzz.do "convert-signature" {values = ["argument 0", "argument 1"]}
    rollfuzz.do "split-block" {at = "new 0", state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace-with-new" {on = "parent 0", op = "rf.e", state = 3, types = [i8, i8], values = ["new 0"]}
    rollfuzz.do "replace" {on = "user 0", values = ["new-value 1"]}
    rollfuzz.do "create" {op = "rf.e", types = [index]}
    rollfuzz.do "replace-multiple" {values = ["operand 0", "operand 0", "new-value 0"]}
    rollfuzz.do "replace" {on = "inner 0", values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function"
    rollfuzz.do "convert-function"
    rollfuzz.do "convert-function"
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i64, %b1_2: i8, %b1_3: index):
  "rf.func"() <{state = 2}> ({
  ^b2(%b2_0: index, %b2_1: i8, %b2_2: i64, %b2_3: index, %b2_4: i64, %b2_5: i8, %b2_6: i64):
    %v2 = "rf.a"(%b2_1, %b2_0, %b2_4) <{state = 2}> : (i8, index, i64) -> (i8) loc("op2")
    "rf.ret"(%b2_0) : (index) -> () loc("op3")
  }) {function_type = (index, i8, i64, index, i64, i8, i64) -> (i64, index), sym_name = "f"} : () -> () loc("op1")
  "rf.br"()[^b3] : () -> () loc("op4")
^b3(%b3_0: i64, %b3_1: index):
  "rf.b"(%b3_0, %b1_2) : (i64, i8) -> () loc("op5")
  "rf.br"()[^b4, ^b5] : () -> () loc("op6")
^b4(%b4_0: i64, %b4_1: index, %b4_2: index):
  "rf.ret"() : () -> () loc("op7")
^b5(%b5_0: i8):
  %v8 = "rf.e"(%b3_0) : (i64) -> (i64) loc("op8")
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
