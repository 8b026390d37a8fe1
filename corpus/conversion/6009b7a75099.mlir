rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i1 = [i1, i1], i8 = [f32], f32 = [f32, f32], index = [i8]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "create-block-with-builder-op" {index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 0} {
    rollfuzz.do "convert" {op = "rf.b", fold = "constant-1", index = 6}
    rollfuzz.do "replace" {on = "inner 3", values = ["operand 0", "operand 0", "new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "create" {at = "new 0", op = "rf.d", types = [i1], values = ["new-value 0", "operand 1"]}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", plain, rehearse = 0} {
    rollfuzz.do "legalize-region" {index = 21}
    rollfuzz.do "convert" {op = "rf.b"}
    rollfuzz.do "modify-operands" {on = "new 1", values = ["scope 0", "new 4", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, recursive} {
    rollfuzz.do "remap" {values = ["new 1"]}
    rollfuzz.do "create" {op = "rf.e", state = 3, types = [i8], values = ["operand 1"], index = 2}
    rollfuzz.do "replace" {values = ["operand 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 3, benefit = 2, plain, generates = "rf.a"} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i8, i8], values = ["operand 1", "new 2", "operand 0", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.d", fold = "constant-1", index = 504}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 3} {
    rollfuzz.do "create" {at = "new 0", op = "rf.d", types = [i1], values = ["operand 1"], index = 2}
    rollfuzz.do "erase"
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, rehearse = 3} {
    rollfuzz.do "create" {op = "rf.e", types = [i1, i32], values = ["new 3"], index = 5}
    rollfuzz.do "erase-block" {index = 7}
    rollfuzz.do "convert" {state = 1}
  }
}
"rf.top"() ({
  %v1 = "rf.b"() ({
  ^b2(%b2_0: i1, %b2_1: f32):
    "rf.br"()[^b3] : () -> () loc("op2")
  ^b3(%b3_0: f32, %b3_1: i1, %b3_2: i1, %b3_3: i8):
    %v3 = "rf.a"(%b2_0, %b3_3, %b2_0, %b3_0) : (i1, i8, i1, f32) -> (i32) loc("op3")
    "rf.d"(%b3_2, %b3_1, %b3_0, %b3_3) : (i1, i1, f32, i8) -> () loc("op4")
    "rf.ret"() : () -> () loc("op5")
  }) {note = 3} : () -> (i1) loc("op1")
  %v6:4 = "rf.b"(%v1, %v1, %v1) {note = 2} : (i1, i1, i1) -> (i1, i1, i8, i8) loc("op6")
  %v7 = "rf.d"(%v6#0) {note = 2} : (i1) -> (i1) loc("op7")
  %v8 = "rf.b"(%v6#3, %v6#0) : (i8, i1) -> (f32) loc("op8")
  "rf.br"()[^b4, ^b6] <{state = 2}> : () -> () loc("op9")
^b4(%b4_0: i8):
  "rf.b"(%b4_0, %b4_0) : (i8, i8) -> () loc("op10")
  "rf.br"()[^b5, ^b12] : () -> () loc("op11")
^b5(%b5_0: i1, %b5_1: i8, %b5_2: i8):
  "rf.br"(%b5_1)[^b5] <{state = 3}> : (i8) -> () loc("op12")
^b6(%b6_0: i8, %b6_1: i8, %b6_2: i1, %b6_3: i1):
  %v13:2 = "rf.e"() ({
  ^b7(%b7_0: i1):
    "rf.br"()[^b8, ^b9] : () -> () loc("op14")
  ^b8:
    "rf.br"()[^b8, ^b10] <{state = 3}> : () -> () loc("op15")
  ^b9(%b9_0: f32):
    "rf.b"(%b6_0, %b9_0, %v8) : (i8, f32, f32) -> () loc("op16")
    "rf.ret"() : () -> () loc("op17")
  ^b10(%b10_0: f32):
    "rf.ret"(%b10_0) : (f32) -> () loc("op18")
  }, {
  ^b11:
  }) : () -> (f32, i1) loc("op13")
  "rf.ret"() : () -> () loc("op19")
^b12:
  "rf.ret"() : () -> () loc("op20")
}) : () -> () loc("op0")
