rollfuzz.case version 1 attributes {listener, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i64 = [f32, i8, i8], f32 = [i8]}
  rollfuzz.converter
  rollfuzz.converter {i8 = [i64], i64 = [i8], target = "fails", style = "sparse", keeps_odd}
  rollfuzz.legality "rf.b" {is = "by-types", recursive = "without-note"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "convert-region" {types = [i64], values = ["operand 1", "original 1"], index = 229}
    rollfuzz.do "forward"
    rollfuzz.do "erase-block"
    rollfuzz.do "clone-region"
    rollfuzz.do "modify-properties" {on = "inner 0"}
    rollfuzz.do "modify-to-new-op" {on = "inner 0", op = "rf.b", types = [f32, f32]}
    rollfuzz.do "legalize-op"
    rollfuzz.do "replace-multiple" {values = ["new 1", "argument 0", "operand 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i64, %b1_2: i64):
  %v1 = "rf.a"(%b1_0, %b1_1) : (i8, i64) -> (i8) loc("op1")
  "rf.b"(%b1_0, %b1_0, %b1_2, %b1_2) <{fold = "operands"}> ({
  }) : (i8, i8, i64, i64) -> () loc("op2")
  %v3 = "rf.b"(%b1_0) <{fold = "operands", state = 2}> : (i8) -> (i64) loc("op3")
  %v4 = "rf.b"(%v1, %v1, %v3, %v3, %v3) ({
  ^b2(%b2_0: i64, %b2_1: f32):
    "rf.a"(%b2_0, %b1_1) {note = 2} : (i64, i64) -> () loc("op5")
    "rf.ret"(%b2_1) <{state = 2}> : (f32) -> () loc("op6")
  }) : (i8, i8, i64, i64, i64) -> (i8) loc("op4")
}) : () -> () loc("op0")
