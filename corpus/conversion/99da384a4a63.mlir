rollfuzz.case version 1 attributes {mode = "full", keep_casts, no_rollback} {
  rollfuzz.legality "rf.c" {is = "by-state", veto_note}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 0} {
    rollfuzz.do "convert-moving-into-state" {op = "rf.const", state = 2, index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.graph", benefit = 3} {
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert-results"
    rollfuzz.do "create" {at = "user 1", op = "rf.d", types = [i64], values = ["new 2"], index = 396}
  }
  rollfuzz.pattern attributes {root = "rf.graph", benefit = 4} {
    rollfuzz.do "create" {op = "rf.e", state = 2, types = [i64], values = ["new 1", "operand 0", "new 0"], index = 2}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i64], values = ["new 0", "operand 2", "new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.d", state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: i64, %b1_2: i64):
  "rf.c"(%b1_0, %b1_0, %b1_2, %b1_2, %b1_2, %b1_0, %b1_1) : (f32, f32, i64, i64, i64, f32, i64) -> () loc("op1")
  "rf.d"() ({
  ^b2(%b2_0: i64):
    %v3 = "rf.d"(%b2_0) {note = 1} : (i64) -> (f32) loc("op3")
    "rf.br"(%v3)[^b3, ^b5] : (f32) -> () loc("op4")
  ^b3:
    %v5 = "rf.graph"(%b1_1) ({
    ^b4(%b4_0: f32, %b4_1: i64, %b4_2: i64):
    }) : (i64) -> (f32) loc("op5")
    "rf.ret"() : () -> () loc("op6")
  ^b5(%b5_0: f32):
    %v7 = "rf.graph"(%b5_0) <{state = 3}> ({
    ^b6(%b6_0: f32, %b6_1: i64, %b6_2: f32, %b6_3: f32):
      "rf.ret"() : () -> () loc("op8")
    }) {note = 2} : (f32) -> (i64) loc("op7")
    "rf.ret"() : () -> () loc("op9")
  }) {note = 2} : () -> () loc("op2")
  "rf.d"(%b1_0, %b1_0, %b1_0, %b1_2) : (f32, f32, f32, i64) -> () loc("op10")
  "rf.br"()[^b8] : () -> () loc("op11")
^b7(%b7_0: i64):
  %v12 = "rf.e"(%b7_0, %b1_0) : (i64, f32) -> (f32) loc("op12")
  %v13:2 = "rf.e"(%v12, %v12) : (f32, f32) -> (f32, i64) loc("op13")
  "rf.br"()[^b9] : () -> () loc("op14")
^b8(%b8_0: i64):
  "rf.br"()[^b7] <{state = 1}> : () -> () loc("op15")
^b9(%b9_0: i64, %b9_1: i64, %b9_2: f32, %b9_3: i64):
  %v16 = "rf.b"(%b9_0) ({
  ^b10(%b10_0: i64, %b10_1: i64):
    "rf.br"()[^b11] : () -> () loc("op17")
  ^b11(%b11_0: f32):
    "rf.ret"() : () -> () loc("op18")
  }) : (i64) -> (f32) loc("op16")
  "rf.ret"() : () -> () loc("op19")
}) : () -> () loc("op0")
