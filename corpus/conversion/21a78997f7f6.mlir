rollfuzz.case version 1 attributes {listener, keep_casts} {
  rollfuzz.converter
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 0} {
    rollfuzz.do "move-after" {at = "new 2"}
    rollfuzz.do "convert" {op = "rf.b", state = 1, fold = "unbuildable"}
    rollfuzz.do "modify-successor" {on = "new 1", index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "move-after" {at = "other 0"}
    rollfuzz.do "replace" {on = "other 4", values = ["new 0", "new 0", "operand 0", "new 0"]}
    rollfuzz.do "create" {at = "def 5", op = "rf.b", fold = "constant-1", types = [i1, i1], values = ["new 0", "operand 0"]}
    rollfuzz.do "convert-signature" {on = "new 1", values = ["operand 3", "new 1"], index = 11}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  %v1 = "rf.b"(%b1_0) <{fold = "constant-1", state = 2}> : (i1) -> (i1) loc("op1")
  "rf.e"(%b1_0, %b1_0, %b1_0) <{state = 1}> ({
  ^b2(%b2_0: i1):
    "rf.ret"() : () -> () loc("op3")
  }) : (i1, i1, i1) -> () loc("op2")
  %v4 = "rf.b"(%b1_0, %b1_0) <{state = 2}> ({
  ^b3(%b3_0: i1):
    %v5 = "rf.c"() ({
    ^b4(%b4_0: i8):
    }, {
    ^b5(%b5_0: i1):
      "rf.d"(%b3_0) ({
      ^b6(%b6_0: i8, %b6_1: i8, %b6_2: i1, %b6_3: i8):
        "rf.ret"() : () -> () loc("op7")
      }) : (i1) -> () loc("op6")
    }) : () -> (i8) loc("op5")
    %v8 = "rf.c"(%b3_0, %v5) ({
    ^b7(%b7_0: i8):
      "rf.ret"(%b3_0) : (i1) -> () loc("op9")
    }) : (i1, i8) -> (i8) loc("op8")
    "rf.ret"(%b1_0) : (i1) -> () loc("op10")
  }) : (i1, i1) -> (i8) loc("op4")
  %v11:2 = "rf.b"(%v4) ({
  ^b8(%b8_0: i8):
    "rf.ret"() : () -> () loc("op12")
  }) : (i8) -> (i8, i1) loc("op11")
  %v13 = "rf.a"(%v11#0) ({
  ^b9(%b9_0: i8, %b9_1: i1, %b9_2: i1):
    "rf.ret"() <{state = 2}> : () -> () loc("op14")
  }) : (i8) -> (i8) loc("op13")
}) : () -> () loc("op0")
