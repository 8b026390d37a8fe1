rollfuzz.case version 1 attributes {keep_casts} {
  rollfuzz.converter {i32 = [i64], i64 = [i32], f32 = [i8, i1]}
  rollfuzz.converter {i8 = [i64], i64 = [i32]}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert-region" {types = [i1], values = ["operand 0"], index = 171}
    rollfuzz.do "replace" {on = "new 1", values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "create" {at = "user 0", op = "rf.e", types = [i64], values = ["operand 4", "operand 0", "scope 0", "piece 1"]}
    rollfuzz.do "convert" {index = 24}
    rollfuzz.do "convert" {op = "rf.d", state = 3, index = 2}
    rollfuzz.do "convert" {op = "rf.e", state = 2, index = 272}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "erase-results" {on = "inner 1"}
    rollfuzz.do "modify-attribute" {index = 1}
    rollfuzz.do "modify-location" {index = 24}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "legalize-region" {index = 3}
    rollfuzz.do "create" {types = [i8, i32], values = ["scope 0", "scope 2", "operand 0", "operand 0"], index = 572}
    rollfuzz.do "replace-uses" {values = ["new 0", "scope 2", "piece 3"]}
    rollfuzz.do "replace" {values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 4} {
    rollfuzz.do "convert-signature" {types = [i8, i32], index = 23}
    rollfuzz.do "create" {op = "rf.d", types = [i64], values = ["scope 0", "operand 0"], index = 1}
    rollfuzz.do "replace" {values = ["new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4} {
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.e", types = [i64], values = ["scope 2"]}
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [i64]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 4} {
    rollfuzz.do "convert-signature" {types = [i8, i32], index = 23}
    rollfuzz.do "create" {op = "rf.d", types = [i64], values = ["scope 0", "operand 0"], index = 1}
    rollfuzz.do "replace" {values = ["new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "legalize-region" {index = 3}
    rollfuzz.do "create" {op = "rf.const", values = ["operand 1", "operand 0"]}
    rollfuzz.do "create" {op = "rf.e", types = [i64, i32, i8, i64], values = ["argument 0"], index = 8}
    rollfuzz.do "replace" {values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.d", index = 119}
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
        "rf.ret"() : () -> () loc("op8")
      }) : (f32, i1, f32) -> (f32) loc("op7")
      %v9 = "rf.a"(%v7, %v7) <{state = 3}> ({
      ^b8(%b8_0: i1):
        "rf.ret"() : () -> () loc("op10")
      }) : (f32, f32) -> (i1) loc("op9")
    }) : (i1, i1, f32) -> (i1) loc("op6")
    "rf.ret"(%v5) <{state = 2}> : (f32) -> () loc("op11")
  }) : () -> (f32) loc("op1")
  %v12 = "rf.d"(%v1) {note = 1} : (f32) -> (f32) loc("op12")
  %v13 = "rf.b"(%v1, %v1) <{state = 3}> : (f32, f32) -> (i1) loc("op13")
  %v14 = "rf.a"(%v1, %v1, %v13) : (f32, f32, i1) -> (f32) loc("op14")
  %v15 = "rf.c"(%v1, %v14, %v1) : (f32, f32, f32) -> (f32) loc("op15")
  %v16:8 = "rf.e"(%v14) : (f32) -> (i1, f32, f32, f32, i1, i1, f32, f32) loc("op16")
}) : () -> () loc("op0")
