rollfuzz.case version 1 attributes {listener, reconcile, no_rollback, twin = "heap"} {
  rollfuzz.converter
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1} {
    rollfuzz.do "split-block"
    rollfuzz.do "inline-block" {values = ["argument 0"], index = 4}
    rollfuzz.do "split-block"
    rollfuzz.do "inline-block" {on = "other 5"}
    rollfuzz.do "convert" {op = "rf.const", state = 3}
    rollfuzz.do "replace"
    rollfuzz.do "convert" {op = "rf.d", index = 7}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "create" {op = "rf.d", types = [i64], values = ["scope 0"], index = 357}
    rollfuzz.do "remap" {values = ["operand 3"]}
    rollfuzz.do "erase" {on = "def 2"}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i32, i32], values = ["operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4} {
    rollfuzz.do "convert" {op = "rf.c", state = 1, index = 3}
    rollfuzz.do "create" {op = "rf.d", types = [i64, i64], values = ["new 0"], index = 4}
    rollfuzz.do "move-block" {index = 6}
    rollfuzz.do "replace-uses" {values = ["new 0"]}
    rollfuzz.do "replace" {on = "def 0"}
    rollfuzz.do "convert" {op = "rf.c", index = 176}
    rollfuzz.do "create" {op = "rf.e", state = 3, types = [i32, i64], values = ["new 0"], index = 23}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1} {
    rollfuzz.do "convert" {op = "rf.b"}
  }
  rollfuzz.pattern attributes {root = "rf.c", plain} {
    rollfuzz.do "convert-moving-into-state" {op = "rf.d"}
    rollfuzz.do "remap" {values = ["new 0", "new 2", "operand 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i64, %b1_2: i64):
  %v1 = "rf.c"() {note = 1} : () -> (i64) loc("op1")
  %v2 = "rf.a"(%v1, %v1, %v1, %b1_1) ({
  ^b2(%b2_0: i64):
    %v3:2 = "rf.d"(%b1_0, %v1, %b2_0) : (i32, i64, i64) -> (i32, i32) loc("op3")
    %v4 = "rf.e"(%b2_0, %b2_0) : (i64, i64) -> (i64) loc("op4")
  }, {
    "rf.b"(%b1_2) <{state = 1}> : (i64) -> () loc("op5")
    %v6 = "rf.a"(%b1_1, %b1_1) <{state = 3}> : (i64, i64) -> (i32) loc("op6")
  }) {note = 1} : (i64, i64, i64, i64) -> (i32) loc("op2")
  %v7:2 = "rf.b"(%b1_2) <{state = 1}> ({
    %v8:2 = "rf.e"(%b1_1) <{state = 1}> {note = 1} : (i64) -> (i64, i64) loc("op8")
  }) : (i64) -> (i32, i32) loc("op7")
  %v9 = "rf.e"(%v7#0) ({
  ^b5(%b5_0: i32, %b5_1: i64):
  }) {note = 1} : (i32) -> (i64) loc("op9")
  %v10 = "rf.a"(%b1_2, %v1) : (i64, i64) -> (i32) loc("op10")
}) : () -> () loc("op0")
