rollfuzz.case version 1 {
  rollfuzz.converter {i32 = [i64, i32, i32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0, recursive, rehearse = 1} {
    rollfuzz.do "convert-signature" {on = "other 0", types = [i8], values = ["new 0"], index = 9}
    rollfuzz.do "replace-multiple" {values = ["new 0"]}
    rollfuzz.do "clone-region" {at = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3} {
    rollfuzz.do "erase" {on = "other 1"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-op-uses" {values = ["operand 1", "new 0"]}
    rollfuzz.do "convert-signature" {types = [i32, i8]}
    rollfuzz.do "modify-properties" {on = "new 1"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "create" {op = "rf.d", types = [i8, i32], values = ["operand 0"], index = 504}
    rollfuzz.do "legalize-region" {on = "parent 0"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "clone" {on = "other 1"}
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "legalize-region" {index = 1}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: index):
  %v1 = "rf.b"(%b1_0, %b1_0, %b1_0) : (index, index, index) -> (index) loc("op1")
  %v2 = "rf.graph"(%v1) ({
  }, {
  ^b2(%b2_0: i8):
    %v3 = "rf.c"(%v1) : (index) -> (i8) loc("op3")
    %v4 = "rf.b"(%v3) : (i8) -> (i1) loc("op4")
    %v5 = "rf.b"(%v4, %v1, %v4) : (i1, index, i1) -> (index) loc("op5")
    "rf.ret"() : () -> () loc("op6")
  }) : (index) -> (index) loc("op2")
  %v7 = "rf.b"() : () -> (i8) loc("op7")
  %v8:2 = "rf.graph"(%b1_0, %v7, %v7) ({
    %v9:3 = "rf.graph"(%v7, %v1) ({
    ^b4(%b4_0: index, %b4_1: i1):
      %v10 = "rf.b"(%v2, %v11#1) {note = 2} : (index, index) -> (i8) loc("op10")
      %v11:2 = "rf.graph"(%v11#1) ({
      ^b5(%b5_0: index):
      }, {
        "rf.ret"() : () -> () loc("op12")
      }) {note = 3} : (index) -> (i8, index) loc("op11")
      "rf.d"(%b4_0, %v1) ({
      ^b7(%b7_0: i1):
      }) : (index, index) -> () loc("op13")
    }) : (i8, index) -> (i8, index, i8) loc("op9")
    "rf.ret"(%v9#0) : (i8) -> () loc("op14")
  }) : (index, i8, i8) -> (index, index) loc("op8")
  %v15 = "rf.b"(%v8#0) : (index) -> (index) loc("op15")
  %v16 = "rf.a"(%v7, %v8#0) : (i8, index) -> (i1) loc("op16")
  %v17 = "rf.b"(%v16, %v2) : (i1, index) -> (i1) loc("op17")
  "rf.ret"() : () -> () loc("op18")
}) : () -> () loc("op0")
