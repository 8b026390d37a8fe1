rollfuzz.case version 1 attributes {mode = "analysis", keep_casts} {
  rollfuzz.converter {i32 = [i8], source = "missing"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, generates = "rf.b"} {
    rollfuzz.do "remap" {values = ["scope 6", "operand 1"]}
    rollfuzz.do "legalize-region" {index = 14}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i8, %b1_2: i8, %b1_3: i8):
  "rf.b"(%b1_0) : (i8) -> () loc("op1")
  %v2 = "rf.b"(%b1_1, %b1_0) <{state = 1}> : (i8, i8) -> (i32) loc("op2")
  %v3:2 = "rf.d"() : () -> (i8, i32) loc("op3")
  "rf.e"(%v3#0) <{state = 1}> {note = 1} : (i8) -> () loc("op4")
  %v5 = "rf.c"(%v3#1) {note = 1} : (i32) -> (i8) loc("op5")
  "rf.a"(%v3#1) : (i32) -> () loc("op6")
}) : () -> () loc("op0")
