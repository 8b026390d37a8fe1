rollfuzz.case version 1 attributes {detached, twin = "no-rollback"} {
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.c", benefit = 3, rehearse = 6} {
    rollfuzz.do "convert-signature" {types = [i64, index], values = ["argument 1", "piece 0", "piece 0", "piece 1"], index = 7}
    rollfuzz.do "forward" {index = 619}
    rollfuzz.do "erase-results" {on = "user 0"}
    rollfuzz.do "convert-signature" {types = [i64], values = ["argument 0", "operand 0", "new 3", "operand 0"], index = 212}
    rollfuzz.do "replace" {values = ["new-value 1"]}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast"} {
    rollfuzz.do "convert" {op = "rf.e", index = 611}
    rollfuzz.do "replace-with-new" {op = "builtin.unrealized_conversion_cast", types = [i64], values = ["piece 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: index, %b1_2: i64, %b1_3: i64):
  %v1 = "builtin.unrealized_conversion_cast"(%b1_0, %b1_0) : (i32, i32) -> (i64) loc("op1")
  %v2 = "builtin.unrealized_conversion_cast"(%b1_1) : (index) -> (index) loc("op2")
  %v3 = "rf.const"() <{state = 1}> : () -> (i64) loc("op3")
  %v4 = "rf.b"(%b1_1) <{state = 3}> : (index) -> (i64) loc("op4")
  %v5:2 = "builtin.unrealized_conversion_cast"(%v1, %v1) : (i64, i64) -> (i64, i64) loc("op5")
  %v6:2 = "rf.b"(%b1_0, %b1_3, %v2) <{state = 3}> : (i32, i64, index) -> (index, i64) loc("op6")
  %v7 = "rf.c"(%b1_0, %b1_1, %v2) : (i32, index, index) -> (i64) loc("op7")
  %v8 = "rf.b"(%v7) : (i64) -> (i64) loc("op8")
  %v9 = "rf.c"(%v6#1, %v6#0) : (i64, index) -> (i64) loc("op9")
  %v10 = "rf.c"(%v9, %v9, %v1, %b1_0) <{state = 2}> : (i64, i64, i64, i32) -> (i64) loc("op10")
}) : () -> () loc("op0")
