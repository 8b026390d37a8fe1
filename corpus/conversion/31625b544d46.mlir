rollfuzz.case version 1 attributes {mode = "full", keep_casts, label_casts, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i1 = [i8], target = "missing"}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal", recursive = "always"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "legalize-region" {on = "other 0"}
    rollfuzz.do "modify-operands" {values = ["new 0", "operand 3", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i1):
  "rf.a"(%b1_1) <{state = 2}> : (i1) -> () loc("op1")
  %v2:2 = "rf.b"(%b1_0) ({
  ^b2(%b2_0: i1, %b2_1: i8, %b2_2: i8):
  }, {
  ^b3(%b3_0: i8):
    %v3 = "rf.a"(%b1_0, %b3_0, %b3_0) <{state = 3}> ({
    ^b4(%b4_0: i1, %b4_1: i8):
      %v4 = "rf.b"(%b4_1) ({
      ^b5(%b5_0: i1, %b5_1: i1, %b5_2: i1, %b5_3: i8):
        "rf.ret"() <{state = 2}> : () -> () loc("op5")
      }, {
      ^b6(%b6_0: i1, %b6_1: i8):
        "rf.ret"() : () -> () loc("op6")
      }) : (i8) -> (i8) loc("op4")
      "rf.ret"(%v4) <{state = 1}> : (i8) -> () loc("op7")
    }) : (i1, i8, i8) -> (i1) loc("op3")
    "rf.ret"() : () -> () loc("op8")
  }) : (i1) -> (i8, i8) loc("op2")
}) : () -> () loc("op0")
