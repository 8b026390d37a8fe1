rollfuzz.case version 1 attributes {no_rollback, twin = "heap"} {
  rollfuzz.converter {i1 = [f32], f32 = [f32, f32]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, rehearse = 0} {
    rollfuzz.do "replace-with-new" {on = "other 7", op = "rf.d", fold = "operands", types = [index, index], values = ["new 2", "piece 4", "new 1"]}
    rollfuzz.do "inline-region" {on = "inner 5", index = 3}
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [f32], values = ["scope 6", "new 2"]}
    rollfuzz.do "move-before" {at = "inner 0"}
    rollfuzz.do "inline-region" {on = "inner 5", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert"
    rollfuzz.do "legalize-op"
    rollfuzz.do "convert" {op = "rf.b", state = 1, index = 18}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 0} {
    rollfuzz.do "convert" {op = "rf.b", index = 437}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", index = 16}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.d"() <{state = 3}> ({
  ^b2(%b2_0: i1, %b2_1: f32):
    %v2 = "rf.a"(%b2_1, %b2_0, %b2_0, %b2_0) ({
    ^b3(%b3_0: f32):
      "rf.ret"(%b3_0) : (f32) -> () loc("op3")
    }, {
    ^b4(%b4_0: i1):
      %v4 = "rf.a"(%b2_1) <{state = 1}> ({
      ^b5(%b5_0: f32):
        %v5 = "rf.b"(%b5_0, %b5_0) : (f32, f32) -> (i1) loc("op5")
        "rf.ret"(%b4_0) : (i1) -> () loc("op6")
      }) : (f32) -> (f32) loc("op4")
    }) : (f32, i1, i1, i1) -> (f32) loc("op2")
    %v7 = "rf.a"(%v2, %v2, %b2_1) {note = 2} : (f32, f32, f32) -> (f32) loc("op7")
    %v8 = "rf.d"(%b2_0, %b2_0, %v2) ({
    ^b6(%b6_0: i1, %b6_1: i1):
      %v9 = "rf.a"(%v7, %b6_0, %v7) <{state = 3}> ({
      ^b7(%b7_0: f32):
        "rf.ret"() : () -> () loc("op10")
      }) : (f32, i1, f32) -> (f32) loc("op9")
      %v11 = "rf.a"(%v9, %v9) <{state = 3}> ({
      ^b8(%b8_0: i1):
        "rf.ret"() : () -> () loc("op12")
      }) : (f32, f32) -> (i1) loc("op11")
      "rf.ret"() : () -> () loc("op13")
    }) : (i1, i1, f32) -> (i1) loc("op8")
    %v14:8 = "rf.b"() <{state = 3}> : () -> (i1, i1, i1, i1, i1, i1, i1, i1) loc("op14")
    "rf.ret"(%v7) <{state = 2}> : (f32) -> () loc("op15")
  }) : () -> (f32) loc("op1")
  %v16 = "rf.d"(%v1) {note = 1} : (f32) -> (f32) loc("op16")
  %v17 = "rf.b"(%v1, %v1) <{state = 3}> : (f32, f32) -> (i1) loc("op17")
  %v18 = "rf.a"(%v1, %v1, %v17) : (f32, f32, i1) -> (f32) loc("op18")
  %v19 = "rf.c"(%v1, %v18, %v1) : (f32, f32, f32) -> (f32) loc("op19")
  %v20:8 = "rf.e"(%v18) : (f32) -> (i1, f32, f32, f32, i1, i1, f32, f32) loc("op20")
}) : () -> () loc("op0")
