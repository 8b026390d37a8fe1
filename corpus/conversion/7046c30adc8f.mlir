rollfuzz.case version 1 attributes {no_rollback} {
  rollfuzz.converter {i32 = [i32, f32], f32 = [], style = "sparse"}
  rollfuzz.converter {i32 = "fails", f32 = [i32]}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2} {
    rollfuzz.do "modify-operands" {on = "new 0"}
    rollfuzz.do "modify-attribute" {on = "other 4"}
    rollfuzz.do "create" {at = "new 0", op = "rf.d", types = [i32, i32], values = ["original 0"], index = 147}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [f32, f32]}
    rollfuzz.do "erase-results" {index = 145}
    rollfuzz.do "erase" {on = "inner 0"}
    rollfuzz.do "convert" {op = "rf.e", index = 585}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 1} {
    rollfuzz.do "modify-to-new-block" {on = "new 3", index = 182, cancel}
    rollfuzz.do "modify-properties" {on = "def 4"}
    rollfuzz.do "convert" {op = "rf.graph", state = 2, repeat = 4}
    rollfuzz.do "remap" {values = ["scope 1"]}
    rollfuzz.do "modify-successor" {index = 461}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0, one_to_one, rehearse = 3} {
    rollfuzz.do "move-before" {on = "other 1", at = "new 1"}
    rollfuzz.do "remap" {values = ["new 1", "new 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i32], values = ["piece 1"]}
  }
  rollfuzz.pattern attributes {benefit = 2} {
    rollfuzz.do "forward" {index = 362}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1, rehearse = 3} {
    rollfuzz.do "create" {at = "other 4", op = "rf.d", types = [f32], values = ["scope 1", "new 0", "operand 1", "scope 0"], index = 1}
    rollfuzz.do "forward" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, converter = 1} {
    rollfuzz.do "create" {op = "rf.e", state = 1, types = [i32, i32, i32, f32], values = ["new 0", "operand 0"], index = 34}
    rollfuzz.do "erase-results" {index = 59}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.graph", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: i32, %b1_2: i32, %b1_3: i32):
  %v1 = "builtin.unrealized_conversion_cast"(%b1_1, %b1_0, %b1_2, %b1_3) : (i32, f32, i32, i32) -> (i32) loc("op1")
  %v2:8 = "rf.b"(%v1) ({
  ^b2(%b2_0: f32):
    %v3 = "rf.e"(%b2_0, %b1_0, %v1) ({
    ^b3(%b3_0: f32):
      "rf.ret"() : () -> () loc("op4")
    }) : (f32, f32, i32) -> (i32) loc("op3")
    "rf.ret"() <{state = 3}> : () -> () loc("op5")
  }) : (i32) -> (i32, i32, i32, i32, f32, i32, i32, i32) loc("op2")
  %v6 = "rf.b"(%v2#3) : (i32) -> (f32) loc("op6")
  "rf.e"(%b1_3, %v6) : (i32, f32) -> () loc("op7")
  %v8 = "rf.c"(%v6) : (f32) -> (f32) loc("op8")
  "rf.br"()[^b4] : () -> () loc("op9")
^b4(%b4_0: i32, %b4_1: i32):
  %v10:2 = "rf.e"(%b4_0) : (i32) -> (i32, i32) loc("op10")
  %v11 = "rf.b"(%b4_0, %v2#7, %b4_1) ({
  ^b5(%b5_0: i32, %b5_1: i32, %b5_2: i32):
    %v12 = "rf.graph"(%b5_0) <{state = 3}> ({
    ^b6(%b6_0: i32):
      "rf.e"(%b5_0) <{state = 2}> ({
      ^b7(%b7_0: i32):
        "rf.br"()[^b8] : () -> () loc("op14")
      ^b8(%b8_0: i32):
        "rf.ret"() : () -> () loc("op15")
      }, {
        %v16 = "rf.a"(%b6_0) {note = 3} : (i32) -> (f32) loc("op16")
        "rf.ret"() : () -> () loc("op17")
      }) {note = 2} : (i32) -> () loc("op13")
    }) : (i32) -> (f32) loc("op12")
    "rf.ret"() <{state = 1}> : () -> () loc("op18")
  }) : (i32, i32, i32) -> (i32) loc("op11")
  %v19 = "rf.a"() ({
  ^b10(%b10_0: f32):
    %v20 = "rf.b"(%v2#2, %b10_0, %b4_1) : (i32, f32, i32) -> (i32) loc("op20")
    "rf.br"()[^b11, ^b12] : () -> () loc("op21")
  ^b11(%b11_0: i32):
    "rf.ret"() : () -> () loc("op22")
  ^b12(%b12_0: i32, %b12_1: f32):
    "rf.ret"() : () -> () loc("op23")
  }) : () -> (i32) loc("op19")
  "rf.ret"(%v11) : (i32) -> () loc("op24")
}) : () -> () loc("op0")
