rollfuzz.case version 1 attributes {mode = "full", listener, keep_casts, reconcile, twin = "no-rollback"} {
  rollfuzz.converter {target = "fails"}
  rollfuzz.converter {i1 = [i8, i1, i8], i8 = [i8, i8], source = "fails"}
  rollfuzz.converter {i1 = []}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.top", benefit = 2, converter = 1, recursive} {
    rollfuzz.do "clone"
    rollfuzz.do "convert" {op = "rf.b", state = 3}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: f32):
  %v1 = "rf.c"(%b1_0, %b1_1) <{state = 2}> : (i8, f32) -> (f32) loc("op1")
  %v2 = "rf.a"(%v1, %v1, %b1_1) : (f32, f32, f32) -> (i8) loc("op2")
  %v3 = "rf.b"(%v2) ({
  ^b2(%b2_0: f32, %b2_1: i1, %b2_2: i8, %b2_3: i1):
    %v4:3 = "rf.b"(%b2_1) : (i1) -> (f32, f32, i8) loc("op4")
    "rf.a"(%b2_2) {note = 1} : (i8) -> () loc("op5")
    %v6:2 = "rf.a"(%v4#0, %v4#0) ({
    ^b3(%b3_0: i1, %b3_1: i8, %b3_2: i1):
      "rf.br"()[^b4] : () -> () loc("op7")
    ^b4(%b4_0: f32):
      "rf.br"()[^b5] : () -> () loc("op8")
    ^b5(%b5_0: i1, %b5_1: i1):
      "rf.d"(%b5_0) : (i1) -> () loc("op9")
      "rf.ret"(%b3_0) : (i1) -> () loc("op10")
    }) {note = 1} : (f32, f32) -> (f32, f32) loc("op6")
    "rf.br"()[^b6] : () -> () loc("op11")
  ^b6:
    "rf.ret"() <{state = 2}> : () -> () loc("op12")
  }) : (i8) -> (i8) loc("op3")
  %v13 = "rf.b"(%b1_1) : (f32) -> (i1) loc("op13")
  "rf.ret"() : () -> () loc("op14")
}) : () -> () loc("op0")
