rollfuzz.case version 1 attributes {listener} {
  rollfuzz.converter {f32 = [i1], index = []}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.const", converter = 0, generates = "rf.a", rehearse = 1} {
    rollfuzz.do "modify-location" {index = 9}
    rollfuzz.do "create" {at = "def 5", types = [index, i32], values = ["operand 0", "operand 1", "argument 0", "operand 5"], index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace" {on = "other 0", values = ["new 1"]}
    rollfuzz.do "legalize-region" {on = "new 1", index = 365}
    rollfuzz.do "replace-multiple" {values = ["new 0"]}
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
  %v2 = "rf.const"() : () -> (f32) loc("op2")
  %v3 = "rf.c"(%v2, %v2) <{state = 1}> ({
  ^b2(%b2_0: i32, %b2_1: i1, %b2_2: i32):
    %v4 = "rf.c"() <{state = 1}> : () -> (index) loc("op4")
    "rf.ret"() : () -> () loc("op5")
  }) : (f32, f32) -> (i32) loc("op3")
  %v6:2 = "rf.c"(%v3, %v2) : (i32, f32) -> (index, f32) loc("op6")
  %v7:2 = "rf.e"(%v6#0) : (index) -> (i1, f32) loc("op7")
}) : () -> () loc("op0")
