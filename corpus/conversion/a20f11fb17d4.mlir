rollfuzz.case version 1 {
  rollfuzz.converter
  rollfuzz.converter {i8 = []}
  rollfuzz.legality "rf.a" {is = "illegal", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", plain} {
    rollfuzz.do "create" {op = "rf.d", types = [i8], values = ["scope 0"], index = 2}
    rollfuzz.do "create" {op = "rf.d", fold = "in-place", types = [i32], index = 4}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1:2 = "rf.d"(%b1_0) : (i8) -> (i32, i8) loc("op1")
  %v2 = "rf.b"(%b1_0) : (i8) -> (i8) loc("op2")
  %v3 = "rf.a"(%v1#0, %b1_0) {note = 2} : (i32, i8) -> (i32) loc("op3")
  %v4 = "rf.a"(%v2, %b1_0) <{fold = "operands"}> : (i8, i8) -> (i64) loc("op4")
  "rf.br"()[^b2] : () -> () loc("op5")
^b2(%b2_0: i8):
  %v6:2 = "rf.c"(%b2_0) <{fold = "constant-1"}> : (i8) -> (i64, i8) loc("op6")
  "rf.br"(%v6#0)[^b3] : (i64) -> () loc("op7")
^b3(%b3_0: i8):
  "rf.br"()[^b4] : () -> () loc("op8")
^b4(%b4_0: i8, %b4_1: i8):
  "rf.e"(%b4_1, %b4_1, %v3) <{fold = "in-place"}> : (i8, i8, i32) -> () loc("op9")
  "rf.ret"() : () -> () loc("op10")
}) : () -> () loc("op0")
