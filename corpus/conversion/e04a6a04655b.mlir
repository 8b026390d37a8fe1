rollfuzz.case version 1 attributes {listener, keep_casts, twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i32], i32 = [i8]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.graph", index = 16}
  }
  rollfuzz.pattern attributes {root = "rf.a", plain, rehearse = 0} {
    rollfuzz.do "forward" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i8, %b1_1: i8, %b1_2: i8, %b1_3: i32):
  "rf.b"() : () -> () loc("op1")
  %v2:5 = "rf.a"(%b1_1) {note = 1} : (i8) -> (i8, i8, i32, i32, i32) loc("op2")
  %v3:3 = "rf.a"() {note = 2} : () -> (i8, i32, i8) loc("op3")
  %v4:2 = "builtin.unrealized_conversion_cast"(%v3#2, %v3#0) : (i8, i8) -> (i8, i32) loc("op4")
  %v5 = "rf.a"(%v2#4, %v4#0) : (i32, i8) -> (i32) loc("op5")
  "rf.b"() : () -> () loc("op6")
}) : () -> () loc("op0")
