rollfuzz.case version 1 attributes {folding = "never", twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i8 = [i8, i32, i8], i32 = "fails", f32 = [i8]}
  rollfuzz.converter
  rollfuzz.legality "rf.c" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "legalize-region" {on = "other 0"}
    rollfuzz.do "modify-operands" {values = ["new 0", "operand 3", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, asks} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i1, i1], values = ["new 0", "new 1", "original 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1, one_to_one, recursive, rehearse = 3} {
    rollfuzz.do "convert-results"
    rollfuzz.do "replace" {on = "user 0", values = ["new 0"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i1):
  "rf.a"(%b1_1) <{state = 2}> : (i1) -> () loc("op1")
  %v2:2 = "rf.a"(%b1_0) ({
  ^b2(%b2_0: i1, %b2_1: i8, %b2_2: i8):
    %v3 = "rf.a"(%b1_0, %b2_0) : (i1, i1) -> (f32) loc("op3")
  }, {
  ^b3(%b3_0: i8):
    %v4 = "rf.a"(%b1_0, %b3_0, %b3_0) <{state = 3}> ({
    ^b4(%b4_0: i1, %b4_1: i8):
      %v5 = "rf.b"(%b4_1) ({
      ^b5(%b5_0: i1, %b5_1: i1, %b5_2: i1, %b5_3: i8):
        "rf.ret"() <{state = 2}> : () -> () loc("op6")
      }, {
      ^b6(%b6_0: i1, %b6_1: i8):
        "rf.ret"() : () -> () loc("op7")
      }) : (i8) -> (i8) loc("op5")
      "rf.ret"(%v5) <{state = 1}> : (i8) -> () loc("op8")
    }) : (i1, i8, i8) -> (i1) loc("op4")
  }) : (i1) -> (i8, i8) loc("op2")
}) : () -> () loc("op0")
