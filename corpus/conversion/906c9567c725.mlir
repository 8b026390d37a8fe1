rollfuzz.case version 1 attributes {mode = "full", no_rollback} {
  rollfuzz.converter
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 1} {
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, rehearse = 4} {
    rollfuzz.do "convert-signature" {on = "new 0", values = ["argument 2", "scope 0"]}
    rollfuzz.do "fail"
    rollfuzz.do "modify-to-new-op" {op = "rf.e", state = 1, fold = "unbuildable", types = [f32]}
    rollfuzz.do "modify-to-new-op" {op = "rf.e", state = 1, fold = "unbuildable", types = [f32]}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4, rehearse = 3} {
    rollfuzz.do "replace-op-uses" {values = ["new 0"]}
    rollfuzz.do "modify-successor" {index = 14}
    rollfuzz.do "move-before" {on = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 3} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "legalize-op"
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 3} {
    rollfuzz.do "replace-chosen-uses" {values = ["operand 0"], index = 6}
    rollfuzz.do "convert" {index = 395}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1:2 = "rf.a"(%b1_0) ({
  ^b2(%b2_0: f32):
    %v2:2 = "rf.b"(%b2_0, %b1_0) <{fold = "in-place"}> : (f32, f32) -> (f32, i1) loc("op2")
    "rf.ret"() : () -> () loc("op3")
  }) : (f32) -> (f32, f32) loc("op1")
  "rf.b"(%b1_0) : (f32) -> () loc("op4")
  %v5 = "rf.b"(%b1_0) : (f32) -> (f32) loc("op5")
  %v6:2 = "rf.a"(%v5) : (f32) -> (i32, f32) loc("op6")
  "rf.ret"(%v6#0) : (i32) -> () loc("op7")
}) : () -> () loc("op0")
