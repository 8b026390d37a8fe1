rollfuzz.case version 1 attributes {folding = "never", twin = "heap"} {
  rollfuzz.converter {i8 = [i8, i32, i8], i32 = "fails", f32 = [i8]}
  rollfuzz.converter
  rollfuzz.legality "rf.c" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 4} {
    rollfuzz.do "legalize-region" {on = "other 0"}
    rollfuzz.do "remap" {at = "user 1", values = ["piece 0"]}
    rollfuzz.do "create" {op = "rf.b", fold = "unbuildable", types = [f32, f32], values = ["operand 2", "operand 1"], index = 13}
    rollfuzz.do "modify-operands" {values = ["new 0", "operand 3", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1, one_to_one, recursive, rehearse = 3} {
    rollfuzz.do "convert-results"
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 6} {
    rollfuzz.do "create-block" {on = "user 0", types = [i64]}
    rollfuzz.do "flatten-region" {index = 8}
    rollfuzz.do "modify-to-new-op" {on = "parent 3", op = "rf.d", state = 2, types = [i32, i64]}
    rollfuzz.do "fail"
    rollfuzz.do "convert" {op = "rf.e", index = 565}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2} {
    rollfuzz.do "inline-block" {at = "parent 0", values = ["new 0", "new-value 0"], index = 15}
    rollfuzz.do "modify-to-new-op" {op = "rf.d"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i1):
  %v1 = "rf.a"(%b1_1) <{state = 1}> ({
  ^b2:
  }) : (i1) -> (f32) loc("op1")
  "rf.a"(%b1_1) <{state = 2}> : (i1) -> () loc("op2")
  %v3:2 = "rf.a"(%b1_0) ({
  ^b3(%b3_0: i1, %b3_1: i8, %b3_2: i8):
    %v4 = "rf.a"(%b1_0, %b3_0) : (i1, i1) -> (f32) loc("op4")
  }, {
  ^b4(%b4_0: i8):
    %v5 = "rf.a"(%b1_0, %b4_0, %b4_0) <{state = 3}> ({
    ^b5(%b5_0: i1, %b5_1: i8):
      %v6 = "rf.b"(%b5_1) ({
      ^b6(%b6_0: i1, %b6_1: i1, %b6_2: i1, %b6_3: i8):
        "rf.ret"() <{state = 2}> : () -> () loc("op7")
      }, {
      ^b7(%b7_0: i1, %b7_1: i8):
        "rf.ret"() : () -> () loc("op8")
      }) : (i8) -> (i8) loc("op6")
      "rf.ret"(%v6) <{state = 1}> : (i8) -> () loc("op9")
    }) : (i1, i8, i8) -> (i1) loc("op5")
  }) : (i1) -> (i8, i8) loc("op3")
}) : () -> () loc("op0")
