rollfuzz.case version 1 attributes {mode = "full", folding = "never", twin = "skipped"} {
  rollfuzz.converter {i8 = [], i64 = [i32], target = "missing"}
  rollfuzz.converter {i8 = [i64], i32 = [i64], i64 = [i8]}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "modify-properties" {on = "other 0"}
    rollfuzz.do "erase-block" {index = 4}
    rollfuzz.do "replace" {on = "new 2", values = ["new 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", values = ["new 0", "original 0"]}
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0} {
    rollfuzz.do "replace-with-new" {on = "other 3", op = "rf.b", values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2} {
    rollfuzz.do "create" {state = 1, values = ["operand 0"], index = 267}
    rollfuzz.do "modify-properties" {state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {at = "parent 0", op = "rf.c", types = [i64], values = ["new 0", "new 0"], index = 10}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.b"(%b1_0, %b1_0, %b1_0, %b1_0) ({
    "rf.ret"() <{state = 2}> : () -> () loc("op2")
  }) : (i8, i8, i8, i8) -> (i64) loc("op1")
  %v3 = "rf.e"(%b1_0) : (i8) -> (i64) loc("op3")
  "rf.br"(%b1_0)[^b3] : (i8) -> () loc("op4")
^b3(%b3_0: i64, %b3_1: i32, %b3_2: i8, %b3_3: i32):
  %v5:2 = "rf.b"(%b3_3, %b3_1, %b3_0) <{state = 3}> : (i32, i32, i64) -> (i64, i8) loc("op5")
  %v6 = "rf.b"(%b3_1, %v5#0, %b3_0) : (i32, i64, i64) -> (i64) loc("op6")
  "rf.ret"(%b3_1) : (i32) -> () loc("op7")
}) : () -> () loc("op0")
