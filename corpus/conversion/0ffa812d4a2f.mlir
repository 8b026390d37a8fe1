rollfuzz.case version 1 attributes {mode = "full"} {
  rollfuzz.converter
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", when = 2, converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.d", state = 2, index = 12}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4, rehearse = 3} {
    rollfuzz.do "move-before" {on = "new 0"}
    rollfuzz.do "modify-successor" {index = 14}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "legalize-op" {on = "user 2"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "erase-results" {index = 216}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1:2 = "rf.a"(%b1_0) ({
  ^b2(%b2_0: f32):
    %v2:2 = "rf.b"(%b2_0, %b1_0) <{fold = "in-place"}> : (f32, f32) -> (f32, i1) loc("op2")
    "rf.ret"() : () -> () loc("op3")
  }) : (f32) -> (f32, f32) loc("op1")
  %v4 = "rf.d"(%v1#0) : (f32) -> (i1) loc("op4")
  %v5 = "rf.b"(%b1_0) : (f32) -> (f32) loc("op5")
  "rf.b"(%b1_0) : (f32) -> () loc("op6")
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
