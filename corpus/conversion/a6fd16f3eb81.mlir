rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern {
    rollfuzz.do "create" {op = "rf.d", values = ["new 0"]}
    rollfuzz.do "move-block" {on = "def 2", at = "inner 4"}
    rollfuzz.do "convert-signature" {on = "parent 4", types = [i64, index], values = ["operand 5"], index = 12, repeat = 5}
    rollfuzz.do "convert" {op = "rf.b", index = 16}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, recursive, generates = "rf.e", rehearse = 1} {
    rollfuzz.do "convert-function"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, one_to_one, generates = "rf.b"} {
    rollfuzz.do "create-block" {types = [index], index = 80}
    rollfuzz.do "convert-results"
    rollfuzz.do "modify-to-new-op" {on = "user 0", state = 1, types = [index, index]}
  }
  rollfuzz.pattern attributes {root = "rf.a", generates = "rf.b"} {
    rollfuzz.do "create" {op = "rf.d", types = [i64, i32], values = ["operand 0"]}
    rollfuzz.do "erase-results" {index = 10}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 0, benefit = 2} {
    rollfuzz.do "create" {op = "rf.c", types = [i32], values = ["argument 1"]}
    rollfuzz.do "convert" {op = "rf.d", state = 3, index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", one_to_one, generates = "rf.a", rehearse = 7} {
    rollfuzz.do "erase"
    rollfuzz.do "replace-with-new" {on = "def 0", types = [i32], values = ["scope 0", "operand 3", "operand 4"]}
    rollfuzz.do "erase" {on = "user 2"}
    rollfuzz.do "modify-properties" {on = "new 1", state = 1}
    rollfuzz.do "split-block"
    rollfuzz.do "modify-attribute" {on = "new 0", state = 3, index = 507}
    rollfuzz.do "erase"
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i32):
  %v1:5 = "rf.b"(%b1_0, %b1_0) <{state = 1}> : (i32, i32) -> (i32, index, i32, index, i32) loc("op1")
  "rf.d"() : () -> () loc("op2")
  %v3:4 = "rf.e"(%v1#1, %b1_0, %v1#1) <{state = 3}> : (index, i32, index) -> (i32, i32, index, i64) loc("op3")
  "rf.a"(%v1#2) <{state = 3}> {note = 3} : (i32) -> () loc("op4")
  "rf.a"(%v3#0, %v3#0) : (i32, i32) -> () loc("op5")
  "rf.b"(%b1_0, %v3#2, %v1#1) {note = 2} : (i32, index, index) -> () loc("op6")
  "rf.br"()[^b2] : () -> () loc("op7")
^b2(%b2_0: i32):
  "rf.br"()[^b3] : () -> () loc("op8")
^b3(%b3_0: index, %b3_1: i32, %b3_2: index):
  %v9 = "rf.a"(%v3#1, %v1#0) <{state = 3}> ({
  ^b4(%b4_0: i32, %b4_1: index):
    "rf.br"()[^b6, ^b5] : () -> () loc("op10")
  ^b5(%b5_0: i64):
    "rf.br"()[^b5] <{state = 3}> : () -> () loc("op11")
  ^b6(%b6_0: i64, %b6_1: i32):
    "rf.br"()[^b6, ^b7] : () -> () loc("op12")
  ^b7(%b7_0: i32):
    %v13 = "rf.c"(%b3_2, %b7_0, %b4_1) {note = 2} : (index, i32, index) -> (i64) loc("op13")
    "rf.ret"(%b1_1) <{state = 2}> : (i32) -> () loc("op14")
  }) {note = 3} : (i32, i32) -> (i64) loc("op9")
  %v15 = "rf.a"(%b3_0, %v9) : (index, i64) -> (i64) loc("op15")
  %v16:4 = "rf.b"(%v15) : (i64) -> (index, i32, i32, i32) loc("op16")
  "rf.br"()[^b8] : () -> () loc("op17")
^b8(%b8_0: i32, %b8_1: i32, %b8_2: index):
  "rf.ret"() : () -> () loc("op18")
}) : () -> () loc("op0")
