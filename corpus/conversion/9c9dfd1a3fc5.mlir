rollfuzz.case version 1 attributes {mode = "full", keep_casts, label_casts, no_rollback} {
  rollfuzz.converter {f32 = [i8], style = "sparse"}
  rollfuzz.converter {i8 = [], i32 = [i8, i8], f32 = [i8]}
  rollfuzz.fallback {others = "by-types", layered}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, converter = 1} {
    rollfuzz.do "replace-uses" {values = ["new 6"]}
    rollfuzz.do "replace" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1} {
    rollfuzz.do "convert" {op = "rf.b"}
  }
  rollfuzz.pattern attributes {benefit = 4, converter = 1, rehearse = 5} {
    rollfuzz.do "forward"
    rollfuzz.do "erase-block" {on = "def 1"}
    rollfuzz.do "forward"
    rollfuzz.do "create-block" {on = "new 0", types = [i8, i8], index = 20}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "modify-location" {on = "user 0", index = 11}
    rollfuzz.do "convert" {op = "rf.d", index = 17}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "replace" {values = ["operand 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1 = "rf.e"(%b1_0) <{state = 2}> : (f32) -> (i8) loc("op1")
  "rf.br"()[^b2] : () -> () loc("op2")
^b2(%b2_0: f32, %b2_1: i8):
  "rf.e"(%v1, %b2_1, %b2_0) <{state = 1}> ({
  ^b3(%b3_0: f32):
    %v4 = "rf.b"(%b3_0, %b3_0, %b1_0, %b3_0) <{fold = "in-place", state = 3}> ({
    ^b4(%b4_0: i8):
      %v5 = "rf.d"(%b4_0) <{fold = "operands"}> : (i8) -> (i8) loc("op5")
      "rf.ret"() : () -> () loc("op6")
    }) : (f32, f32, f32, f32) -> (f32) loc("op4")
    "rf.ret"(%v1) <{state = 3}> : (i8) -> () loc("op7")
  }) : (i8, i8, f32) -> () loc("op3")
  "rf.ret"() : () -> () loc("op8")
}) : () -> () loc("op0")
