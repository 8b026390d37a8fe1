rollfuzz.case version 1 attributes {folding = "never", detached, label_casts, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i64 = [i32, i8, i64], index = "fails"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, rehearse = 2} {
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 352}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast"}
    rollfuzz.do "create" {op = "rf.d"}
    rollfuzz.do "move-before" {on = "user 0", at = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 0} {
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.e", types = [index, index], values = ["new 0"]}
    rollfuzz.do "create" {op = "rf.const", types = [i64], values = ["new 1"], index = 3}
    rollfuzz.do "replace" {on = "def 2"}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i64):
  %v1 = "rf.a"(%b1_0, %b1_0) <{state = 2}> : (i64, i64) -> (index) loc("op1")
  %v2:2 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0) : (i64, i64, i64, i64) -> (i64, index) loc("op2")
  %v3 = "rf.b"(%v2#1, %v2#0, %v2#1) <{state = 1}> : (index, i64, index) -> (i64) loc("op3")
  %v4 = "rf.d"(%v3, %v2#1) : (i64, index) -> (index) loc("op4")
  %v5:2 = "rf.a"(%v3, %v4) : (i64, index) -> (index, i64) loc("op5")
  "rf.a"(%v5#1) <{fold = "constant-0"}> ({
  ^b2(%b2_0: i32, %b2_1: i32):
    %v7 = "rf.b"(%b2_1) : (i32) -> (i64) loc("op7")
    "rf.br"()[^b3] : () -> () loc("op8")
  ^b3:
    "rf.ret"() <{state = 3}> : () -> () loc("op9")
  }, {
  ^b4(%b4_0: i64):
    "rf.ret"() : () -> () loc("op10")
  }) : (i64) -> () loc("op6")
  %v11 = "rf.b"(%v5#0, %v5#1) {note = 1} : (index, i64) -> (i32) loc("op11")
  %v12 = "rf.b"(%v11) <{state = 1}> : (i32) -> (index) loc("op12")
}) : () -> () loc("op0")
