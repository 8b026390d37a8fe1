rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i1 = [index], i8 = [f32, f32, i8], source = "fails"}
  rollfuzz.converter {i1 = [i32, i1]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal", recursive = "always"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.br", benefit = 3, converter = 0, recursive, rehearse = 1} {
    rollfuzz.do "inline-block" {at = "new 0", values = ["scope 1", "argument 2"], index = 190}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0, rehearse = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "merge-blocks" {values = ["new 0", "operand 0"]}
    rollfuzz.do "convert" {op = "rf.e", fold = "constant-0"}
    rollfuzz.do "create" {at = "inner 0", op = "rf.d", types = [f32], values = ["new 1", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "flatten-region" {index = 3}
    rollfuzz.do "create" {at = "def 2", op = "rf.graph", types = [f32], values = ["operand 1", "new 1", "operand 0", "operand 1"], index = 221}
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 1, types = [i1, i8], values = ["new 3"]}
  }
}
"rf.top"() ({
  %v1:4 = "rf.b"() {note = 2} : () -> (i1, i1, i8, i8) loc("op1")
  %v2 = "rf.b"(%v1#3, %v1#0) : (i8, i1) -> (f32) loc("op2")
  "rf.br"()[^b2, ^b4] <{state = 2}> : () -> () loc("op3")
^b2(%b2_0: i8):
  "rf.b"(%b2_0, %b2_0) : (i8, i8) -> () loc("op4")
  "rf.br"()[^b3] : () -> () loc("op5")
^b3(%b3_0: i1, %b3_1: i8, %b3_2: i8):
  "rf.br"(%b3_1)[^b3] : (i8) -> () loc("op6")
^b4(%b4_0: i8, %b4_1: i1, %b4_2: i1):
  %v7:2 = "rf.e"() ({
  ^b5(%b5_0: i1):
    "rf.br"()[^b6, ^b7] : () -> () loc("op8")
  ^b6:
    "rf.br"()[^b6, ^b8] <{state = 3}> : () -> () loc("op9")
  ^b7(%b7_0: f32):
    "rf.b"(%b7_0, %v2) : (f32, f32) -> () loc("op10")
    "rf.ret"() : () -> () loc("op11")
  ^b8(%b8_0: f32):
    "rf.ret"() : () -> () loc("op12")
  }, {
    "rf.br"()[^b10] <{state = 1}> : () -> () loc("op13")
  ^b10(%b10_0: index):
    "rf.ret"() : () -> () loc("op14")
  }) : () -> (f32, i1) loc("op7")
  "rf.ret"() : () -> () loc("op15")
}) : () -> () loc("op0")
