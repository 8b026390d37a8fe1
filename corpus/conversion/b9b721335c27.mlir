rollfuzz.case version 1 attributes {mode = "full", no_rollback} {
  rollfuzz.converter {i8 = [i8, f32, f32], f32 = "fails", keeps_odd}
  rollfuzz.converter {i8 = [index], source = "missing"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "erase-results" {on = "user 0"}
    rollfuzz.do "modify-successor" {state = 2, index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.a"() : () -> (f32) loc("op1")
  %v2 = "rf.d"(%b1_0) : (i8) -> (index) loc("op2")
  "rf.br"(%b1_0)[^b2, ^b3] <{state = 2}> : (i8) -> () loc("op3")
^b2(%b2_0: f32, %b2_1: f32):
  %v4:2 = "rf.c"(%b2_0, %b2_1, %b2_1, %b2_0, %b2_1, %b2_0, %v2, %v2) {note = 1} : (f32, f32, f32, f32, f32, f32, index, index) -> (f32, i8) loc("op4")
  "rf.br"(%b2_1)[^b4] : (f32) -> () loc("op5")
^b3(%b3_0: f32, %b3_1: f32, %b3_2: f32):
  "rf.ret"() <{state = 1}> : () -> () loc("op6")
^b4(%b4_0: i8, %b4_1: f32, %b4_2: i8, %b4_3: f32):
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
