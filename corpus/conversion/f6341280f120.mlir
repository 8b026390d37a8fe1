rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.converter {style = "by-value"}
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
    rollfuzz.do "legalize-op"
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
  rollfuzz.pattern attributes {root = "rf.a", when = 0, benefit = 4, generates = "rf.e", also_generates = "rf.a"} {
    rollfuzz.do "create" {op = "rf.c", types = [i32], values = ["argument 1"]}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", state = 1}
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
  %v3:8 = "rf.b"(%v1#0) <{fold = "in-place"}> ({
  ^b2(%b2_0: i64, %b2_1: i64):
    "rf.br"()[^b3] : () -> () loc("op4")
  ^b3(%b3_0: i64, %b3_1: i32, %b3_2: i32):
    "rf.br"()[^b4] : () -> () loc("op5")
  ^b4(%b4_0: i64):
    "rf.ret"() : () -> () loc("op6")
  }) {note = 2} : (i32) -> (i32, i32, i32, i64, i32, i64, i64, i64) loc("op3")
  %v7:4 = "rf.e"(%v1#1, %b1_0, %v1#1) <{state = 3}> : (index, i32, index) -> (i32, i32, index, i64) loc("op7")
  "rf.a"(%v1#2) <{state = 3}> {note = 3} : (i32) -> () loc("op8")
  "rf.a"(%v7#0, %v7#0) : (i32, i32) -> () loc("op9")
  "rf.b"(%b1_0, %v7#2, %v1#1) {note = 2} : (i32, index, index) -> () loc("op10")
  "rf.br"()[^b5] : () -> () loc("op11")
^b5(%b5_0: i32):
  "rf.br"()[^b6] : () -> () loc("op12")
^b6(%b6_0: index, %b6_1: i32, %b6_2: index):
  %v13 = "rf.a"(%v7#1, %v1#0) <{state = 3}> ({
  ^b7(%b7_0: i32, %b7_1: index):
    "rf.br"()[^b9, ^b8] : () -> () loc("op14")
  ^b8(%b8_0: i64):
    "rf.br"()[^b8, ^b11] <{state = 3}> : () -> () loc("op15")
  ^b9(%b9_0: i64, %b9_1: i32):
    "rf.br"()[^b9, ^b10] : () -> () loc("op16")
  ^b10(%b10_0: i32):
    %v17 = "rf.c"(%b6_2, %b10_0, %b7_1) {note = 2} : (index, i32, index) -> (i64) loc("op17")
    "rf.ret"(%b1_1) <{state = 2}> : (i32) -> () loc("op18")
  ^b11(%b11_0: index):
    "rf.ret"() : () -> () loc("op19")
  }) {note = 3} : (i32, i32) -> (i64) loc("op13")
  %v20 = "rf.a"(%b6_0, %v13) : (index, i64) -> (i64) loc("op20")
  %v21:4 = "rf.b"(%v20) : (i64) -> (index, i32, i32, i32) loc("op21")
  "rf.br"()[^b12] : () -> () loc("op22")
^b12(%b12_0: i32, %b12_1: i32, %b12_2: index):
  "rf.ret"() : () -> () loc("op23")
}) : () -> () loc("op0")
