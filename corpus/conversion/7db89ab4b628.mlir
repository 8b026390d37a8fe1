rollfuzz.case version 1 attributes {listener, no_sets, roots = 8192, twin = "heap"} {
  rollfuzz.converter {i32 = [], f32 = [i32]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.func", benefit = 3, plain, generates = "rf.c"} {
    rollfuzz.do "create" {op = "rf.d", types = [f32, i32], index = 522}
    rollfuzz.do "modify-operands" {state = 2, values = ["piece 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.func", plain, generates = "rf.b", also_generates = "rf.d", rehearse = 5} {
    rollfuzz.do "wrap-argument" {op = "rf.d", index = 16}
    rollfuzz.do "move-after" {on = "other 15"}
    rollfuzz.do "modify-operands" {values = ["operand 2"]}
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "replace-chosen-uses" {values = ["new 0", "new 1"], index = 507}
    rollfuzz.do "replace" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "replace" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, generates = "rf.b", rehearse = 1} {
    rollfuzz.do "convert-region" {types = [i32, f32], values = ["new 1"], index = 144}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  "rf.func"() <{state = 1}> ({
  ^b2(%b2_0: i8, %b2_1: i32, %b2_2: i32):
    %v2:2 = "rf.b"(%b2_0) : (i8) -> (i32, i32) loc("op2")
    %v3:2 = "rf.a"() {note = 2} : () -> (f32, i8) loc("op3")
    %v4:7 = "rf.a"(%b2_2, %v2#1, %b2_0) <{state = 1}> ({
    }) : (i32, i32, i8) -> (i32, f32, i32, i32, i32, i32, f32) loc("op4")
    "rf.ret"(%v4#0) : (i32) -> () loc("op5")
  }) {function_type = (i8, i32, i32) -> (f32), sym_name = "f"} : () -> () loc("op1")
  "rf.func"() ({
  ^b3(%b3_0: i32):
    "rf.func"() ({
    ^b4(%b4_0: i32):
      %v8:2 = "rf.b"(%b4_0, %b4_0, %b4_0) ({
      ^b5(%b5_0: f32):
        %v9 = "rf.c"(%b4_0, %b5_0, %b5_0) {note = 2} : (i32, f32, f32) -> (i32) loc("op9")
        "rf.ret"(%b5_0) : (f32) -> () loc("op10")
      }, {
      ^b6(%b6_0: i32):
      }) : (i32, i32, i32) -> (f32, i32) loc("op8")
    }) {function_type = (i32) -> (i8, i32, i32), sym_name = "f"} : () -> () loc("op7")
  }) {function_type = (i32) -> (), sym_name = "f"} : () -> () loc("op6")
  %v11:8 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0, %b1_0, %b1_0, %b1_0) ({
  ^b7(%b7_0: f32):
    "rf.ret"(%b7_0) <{state = 3}> : (f32) -> () loc("op12")
  }) : (f32, f32, f32, f32, f32, f32, f32) -> (i8, i8, i32, i8, f32, i32, i32, i32) loc("op11")
  "rf.ret"() : () -> () loc("op13")
}) : () -> () loc("op0")
