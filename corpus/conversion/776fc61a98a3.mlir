rollfuzz.case version 1 attributes {no_sets} {
  rollfuzz.converter {i1 = [i32, i32]}
  rollfuzz.converter {i1 = [i32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {converter = 0, rehearse = 3} {
    rollfuzz.do "convert-region" {on = "other 2", types = [f32, i1]}
    rollfuzz.do "move-before" {on = "other 1"}
    rollfuzz.do "modify-operands" {on = "user 1", values = ["argument 0", "new 3"]}
    rollfuzz.do "replace" {values = ["original 2", "operand 0"]}
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 0, pdl = "singles", rehearse = 1} {
    rollfuzz.do "modify-successor" {state = 3, index = 5}
    rollfuzz.do "convert-signature" {values = ["operand 3"]}
    rollfuzz.do "modify-location" {on = "parent 2", index = 20, cancel}
    rollfuzz.do "convert-signature" {types = [i32], values = ["operand 2"], index = 43}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i32, %b1_1: i32, %b1_2: i1):
  %v1 = "rf.b"(%b1_0) : (i32) -> (i1) loc("op1")
  %v2 = "rf.a"(%b1_2, %b1_0, %v1) : (i1, i32, i1) -> (i32) loc("op2")
  %v3 = "rf.d"(%v2, %v2) : (i32, i32) -> (i1) loc("op3")
  %v4 = "rf.graph"(%b1_1, %b1_1, %b1_0, %b1_2) <{state = 3}> ({
  ^b2(%b2_0: i32):
    %v5 = "rf.d"(%v3, %b2_0) <{state = 2}> : (i1, i32) -> (i32) loc("op5")
    %v6 = "rf.const"() : () -> (i32) loc("op6")
    %v7:2 = "rf.a"(%v5, %b2_0) : (i32, i32) -> (i32, i1) loc("op7")
    "rf.ret"() : () -> () loc("op8")
  }) : (i32, i32, i32, i1) -> (i1) loc("op4")
  %v9 = "rf.b"(%v3, %b1_0, %v4) : (i1, i32, i1) -> (i1) loc("op9")
}) : () -> () loc("op0")
