rollfuzz.case version 1 attributes {listener, reconcile, twin = "no-rollback"} {
  rollfuzz.converter {i1 = [i1, i1]}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", when = 3, one_to_one, rehearse = 1} {
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [i32, index, i32, i32, index]}
  }
  rollfuzz.pattern attributes {root = "rf.graph", benefit = 2, converter = 0} {
    rollfuzz.do "wrap-argument" {on = "inner 5", op = "rf.e", index = 396}
    rollfuzz.do "modify-operands" {values = ["operand 1", "scope 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "create-or-fold" {at = "other 14", op = "rf.e", state = 1, values = ["original 2", "scope 2", "original 1"]}
    rollfuzz.do "remap" {at = "other 3", values = ["original 1"]}
    rollfuzz.do "modify-attribute" {on = "other 3", index = 22}
    rollfuzz.do "convert-function" {index = 3}
  }
  rollfuzz.pattern attributes {benefit = 4, converter = 0, recursive} {
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 511}
  }
  rollfuzz.pattern attributes {when = 0, converter = 0, one_to_one} {
    rollfuzz.do "modify-to-new-op" {op = "builtin.unrealized_conversion_cast", types = [i64]}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 3, converter = 0} {
    rollfuzz.do "forward" {index = 21}
  }
  rollfuzz.pattern attributes {converter = 0, pdl = "ranges"} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.graph", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.d"() <{state = 3}> ({
  ^b2(%b2_0: i1, %b2_1: f32):
    %v2 = "rf.a"(%b2_1, %b2_0, %b2_0, %b2_0) ({
    ^b3(%b3_0: f32):
    }, {
    ^b4(%b4_0: i1):
      %v3 = "rf.a"(%b2_1) <{state = 1}> ({
      ^b5(%b5_0: f32):
        %v4 = "rf.b"(%b5_0, %b5_0) : (f32, f32) -> (i1) loc("op4")
      }) : (f32) -> (f32) loc("op3")
    }) : (f32, i1, i1, i1) -> (f32) loc("op2")
    %v5 = "rf.a"(%v2, %v2, %b2_1) {note = 2} : (f32, f32, f32) -> (f32) loc("op5")
    %v6 = "rf.d"(%b2_0, %b2_0, %v2) ({
    ^b6(%b6_0: i1, %b6_1: i1):
      %v7 = "rf.a"(%v5, %b6_0, %v5) <{state = 3}> ({
      ^b7(%b7_0: f32):
        "rf.br"()[^b8] : () -> () loc("op8")
      ^b8(%b8_0: i1, %b8_1: i1, %b8_2: i1):
        "rf.br"()[^b8] : () -> () loc("op9")
      }) : (f32, i1, f32) -> (f32) loc("op7")
      %v10 = "rf.a"(%v7, %v7) <{state = 3}> ({
      ^b9(%b9_0: i1):
        "rf.ret"() : () -> () loc("op11")
      }) : (f32, f32) -> (i1) loc("op10")
    }) : (i1, i1, f32) -> (i1) loc("op6")
    "rf.ret"(%v5) <{state = 2}> : (f32) -> () loc("op12")
  }) : () -> (f32) loc("op1")
  %v13 = "rf.d"(%v1) {note = 1} : (f32) -> (f32) loc("op13")
  %v14 = "rf.b"(%v1, %v1) <{state = 3}> : (f32, f32) -> (i1) loc("op14")
  %v15 = "rf.a"(%v1, %v1, %v14) : (f32, f32, i1) -> (f32) loc("op15")
  %v16 = "rf.c"(%v1, %v15, %v1) : (f32, f32, f32) -> (f32) loc("op16")
  %v17:8 = "rf.e"(%v15) : (f32) -> (i1, f32, f32, f32, i1, i1, f32, f32) loc("op17")
}) : () -> () loc("op0")
