rollfuzz.case version 1 attributes {detached, twin = "reuse", reuse = "by-size", pass_over = 33550} {
  rollfuzz.converter {i8 = [], i32 = [i8, i8, i32], f32 = "fails", source = "missing"}
  rollfuzz.converter {i32 = [i32, f32, f32]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "create" {op = "rf.d", types = [i8, f32], values = ["piece 0", "operand 0", "operand 0", "new 6"]}
    rollfuzz.do "create" {op = "rf.d", types = [f32], values = ["original 0", "operand 1", "new 0", "operand 3"]}
    rollfuzz.do "create" {op = "rf.d", fold = "in-place", types = [i8], values = ["new 2"]}
    rollfuzz.do "replace-with-new" {on = "parent 0", op = "rf.e", types = [i8], values = ["new 1", "operand 0", "new 0", "operand 0"]}
    rollfuzz.do "create" {op = "rf.e", fold = "unbuildable", types = [f32, i8, i8, i8, i8, i8, i32], values = ["scope 3"]}
    rollfuzz.do "create" {op = "rf.e", types = [f32, i32], values = ["operand 0"], index = 5}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i32], values = ["scope 1", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.br", when = 0, benefit = 2, converter = 1} {
    rollfuzz.do "replace" {values = ["new 1", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", index = 316}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 3} {
    rollfuzz.do "create" {at = "inner 2", op = "rf.c", types = [i32, i32], values = ["new 0"]}
    rollfuzz.do "convert" {index = 1}
  }
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "replace" {on = "new 0", values = ["original 0"]}
    rollfuzz.do "create" {op = "rf.d", values = ["operand 1"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "convert-region" {types = [i1], values = ["new 2"]}
    rollfuzz.do "replace" {values = ["new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, converter = 0, rehearse = 1} {
    rollfuzz.do "convert" {op = "rf.b", index = 246}
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 2, converter = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-with-new" {on = "inner 0", op = "rf.d", values = ["new 1"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i8):
  "rf.a"(%b1_1, %b1_1, %b1_1, %b1_1, %b1_1, %b1_0) : (i8, i8, i8, i8, i8, i32) -> () loc("op1")
  %v2:2 = "rf.a"(%b1_0, %b1_1, %b1_0) {note = 2} : (i32, i8, i32) -> (i32, i32) loc("op2")
  "rf.a"() : () -> () loc("op3")
  "rf.br"()[^b2, ^b3, ^b5] <{state = 3}> : () -> () loc("op4")
^b2(%b2_0: i8):
  "rf.ret"(%b2_0) <{state = 1}> : (i8) -> () loc("op5")
^b3(%b3_0: i32):
  "rf.br"(%v2#1, %b1_0)[^b4] : (i32, i32) -> () loc("op6")
^b4(%b4_0: f32, %b4_1: i32, %b4_2: f32):
  "rf.br"()[^b4] <{state = 2}> : () -> () loc("op7")
^b5(%b5_0: i32):
  "rf.br"()[^b6] : () -> () loc("op8")
^b6(%b6_0: i8):
  "rf.ret"() <{state = 1}> : () -> () loc("op9")
}) : () -> () loc("op0")
