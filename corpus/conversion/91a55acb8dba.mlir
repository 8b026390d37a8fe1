rollfuzz.case version 1 attributes {listener} {
  rollfuzz.converter {i1 = [i8, i32], f32 = []}
  rollfuzz.converter {i8 = [], i32 = [i1], target = "fails"}
  rollfuzz.legality "rf.a" {is = "by-state", recursive = "always"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1, rehearse = 3} {
    rollfuzz.do "modify-two" {at = "new 0"}
    rollfuzz.do "create" {at = "other 0", op = "rf.e", state = 3, types = [i8], values = ["operand 0"], index = 20}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "replace" {on = "other 0", values = ["new-value 2", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1, rehearse = 6} {
    rollfuzz.do "remap" {at = "other 1", values = ["operand 0", "new 2"]}
    rollfuzz.do "legalize-region" {index = 16}
    rollfuzz.do "create" {op = "rf.c", fold = "constant-1", types = [i1, f32], values = ["scope 0"], index = 133}
    rollfuzz.do "convert-signature" {values = ["operand 0"], index = 3}
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 2, types = [f32], values = ["operand 4", "new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 6} {
    rollfuzz.do "create" {op = "rf.e", types = [f32, i1], values = ["scope 2"]}
    rollfuzz.do "create" {at = "other 0", op = "rf.c", types = [i32], index = 10}
    rollfuzz.do "replace-uses"
    rollfuzz.do "modify-successor" {on = "user 0", index = 23}
    rollfuzz.do "convert" {op = "rf.e", state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.d", when = 0, benefit = 2, converter = 0} {
    rollfuzz.do "inline-block" {at = "other 0", values = ["operand 0"]}
    rollfuzz.do "forward" {index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i32, %b1_1: i32):
  %v1 = "rf.a"(%b1_1) <{state = 3}> {note = 1} : (i32) -> (i8) loc("op1")
  %v2:3 = "rf.d"(%b1_1) : (i32) -> (f32, i8, i32) loc("op2")
  %v3:2 = "rf.b"(%v2#2) : (i32) -> (i8, i8) loc("op3")
  %v4 = "rf.a"(%v2#0, %v3#0, %v3#0) <{state = 1}> ({
  }) : (f32, i8, i8) -> (i1) loc("op4")
  "rf.br"(%v2#1, %v2#0)[^b2] : (i8, f32) -> () loc("op5")
^b2(%b2_0: f32):
  %v6 = "rf.b"(%v4, %b1_1) <{state = 2}> : (i1, i32) -> (i1) loc("op6")
  "rf.a"() : () -> () loc("op7")
  %v8:2 = "rf.c"() ({
  ^b3(%b3_0: i32, %b3_1: i1):
    "rf.br"()[^b4] : () -> () loc("op9")
  ^b4:
    %v10:2 = "rf.b"(%v6) : (i1) -> (i1, i1) loc("op10")
    %v11 = "rf.d"(%v3#0, %v10#0) ({
    ^b5(%b5_0: f32, %b5_1: i8, %b5_2: i8, %b5_3: f32):
      %v12 = "rf.e"(%b5_1, %b5_2) {note = 1} : (i8, i8) -> (f32) loc("op12")
    }) : (i8, i1) -> (i32) loc("op11")
    "rf.br"(%b3_0, %v10#0)[^b6, ^b7] <{state = 3}> : (i32, i1) -> () loc("op13")
  ^b6(%b6_0: i8, %b6_1: i1, %b6_2: i32):
    %v14 = "rf.e"(%b6_1, %b3_1) : (i1, i1) -> (i1) loc("op14")
    "rf.ret"() : () -> () loc("op15")
  ^b7(%b7_0: i1):
    %v16 = "rf.b"(%v11) ({
    ^b8(%b8_0: i32, %b8_1: i8):
      "rf.br"()[^b9] <{state = 3}> : () -> () loc("op17")
    ^b9(%b9_0: i32, %b9_1: f32, %b9_2: i8, %b9_3: i8):
      "rf.br"()[^b10] : () -> () loc("op18")
    ^b10(%b10_0: f32):
      "rf.ret"() : () -> () loc("op19")
    }) : (i32) -> (i32) loc("op16")
    "rf.br"()[^b7] <{state = 1}> : () -> () loc("op20")
  }) : () -> (f32, i32) loc("op8")
  "rf.br"()[^b2] : () -> () loc("op21")
}) : () -> () loc("op0")
