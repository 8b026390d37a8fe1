rollfuzz.case version 1 attributes {folding = "after-patterns", twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i8 = [f32], i64 = "fails", f32 = [i8, f32], style = "sparse"}
  rollfuzz.converter {i8 = [i8, i8], i64 = [i8], f32 = [i8]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", when = 3, converter = 0} {
    rollfuzz.do "erase"
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 0, converter = 1} {
    rollfuzz.do "move-block" {at = "new 0", state = 2, fold = "unbuildable", index = 5}
    rollfuzz.do "move-block" {state = 2, index = 1}
    rollfuzz.do "modify-properties" {fold = "constant-1"}
  }
  rollfuzz.pattern attributes {root = "rf.a", plain, rehearse = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "modify-to-new-op" {types = [i64]}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: i8):
  %v1 = "rf.a"(%b1_0, %b1_0, %b1_0) : (f32, f32, f32) -> (i8) loc("op1")
  %v2 = "rf.e"() : () -> (i64) loc("op2")
  "rf.a"(%v1) <{fold = "constant-0", state = 3}> {note = 2} : (i8) -> () loc("op3")
  %v4:8 = "rf.b"(%v2) ({
  ^b2(%b2_0: i8, %b2_1: f32):
    %v5 = "rf.c"(%b2_0) ({
    ^b3(%b3_0: i64, %b3_1: i8, %b3_2: f32):
      "rf.ret"() <{state = 2}> : () -> () loc("op6")
    }) : (i8) -> (f32) loc("op5")
  }, {
  ^b4(%b4_0: i8):
    "rf.ret"(%b4_0) <{state = 3}> : (i8) -> () loc("op7")
  }) {note = 3} : (i64) -> (i8, i8, i64, i8, i8, i8, i64, i8) loc("op4")
  "rf.ret"() : () -> () loc("op8")
}) : () -> () loc("op0")
