rollfuzz.case version 1 attributes {listener, twin = "no-rollback"} {
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "split-block" {at = "new 1", state = 3}
    rollfuzz.do "forward" {index = 598}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, rehearse = 5} {
    rollfuzz.do "modify-to-new-op" {on = "new 2", op = "builtin.unrealized_conversion_cast", state = 2, cancel}
    rollfuzz.do "erase-results" {on = "def 0", index = 13}
    rollfuzz.do "erase"
    rollfuzz.do "convert" {op = "rf.c", state = 2, index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  %v1 = "rf.graph"(%b1_0) ({
  ^b2(%b2_0: i64):
    "rf.ret"() : () -> () loc("op2")
  }, {
  ^b3(%b3_0: i64, %b3_1: i64):
  }) : (i32) -> (i64) loc("op1")
  %v3 = "rf.a"(%v1, %v1, %v1) {note = 1} : (i64, i64, i64) -> (i32) loc("op3")
  %v4 = "rf.e"(%b1_0, %v1, %v3, %b1_0) <{state = 3}> ({
  ^b4(%b4_0: i32, %b4_1: i64):
    %v5:5 = "rf.a"(%v1) : (i64) -> (index, index, i32, i64, i64) loc("op5")
    "rf.br"()[^b5, ^b6] : () -> () loc("op6")
  ^b5(%b5_0: i64):
    "rf.ret"(%v5#0) : (index) -> () loc("op7")
  ^b6(%b6_0: i64):
    "rf.ret"(%v5#0) : (index) -> () loc("op8")
  }) : (i32, i64, i32, i32) -> (i64) loc("op4")
  %v9 = "builtin.unrealized_conversion_cast"(%v4, %v3, %v3) : (i64, i32, i32) -> (i64) loc("op9")
  "rf.ret"() : () -> () loc("op10")
}) : () -> () loc("op0")
