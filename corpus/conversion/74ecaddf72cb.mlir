rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter {i8 = [f32, f32, i8], source = "fails"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0, recursive, rehearse = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 2, converter = 0, rehearse = 0} {
    rollfuzz.do "modify-properties" {on = "def 3", fold = "constant-1"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "modify-operands" {state = 3, fold = "operands", values = ["operand 0"]}
  }
  rollfuzz.pattern {
    rollfuzz.do "convert" {op = "rf.e", index = 21}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 2} {
    rollfuzz.do "modify-successor" {index = 22}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3} {
    rollfuzz.do "merge-blocks" {values = ["new 0", "operand 0"]}
    rollfuzz.do "modify-successor"
    rollfuzz.do "create" {at = "inner 0", op = "rf.d", types = [f32], values = ["new 1", "operand 1"]}
    rollfuzz.do "modify-operands" {on = "def 2", values = ["new 1"], cancel}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "flatten-region" {index = 3}
    rollfuzz.do "move-before" {on = "def 3", at = "def 3"}
    rollfuzz.do "create" {at = "def 2", op = "rf.graph", types = [f32], values = ["operand 1", "new 1", "operand 0", "operand 1"], index = 221}
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 1, types = [i1, i8], values = ["new 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.b"() ({
  ^b2(%b2_0: i1, %b2_1: f32):
    "rf.br"()[^b3] : () -> () loc("op2")
  ^b3(%b3_0: f32, %b3_1: i1, %b3_2: i1, %b3_3: i8):
    "rf.d"(%b3_2, %b3_1, %b3_0, %b3_3) : (i1, i1, f32, i8) -> () loc("op3")
    "rf.ret"() : () -> () loc("op4")
  }) {note = 3} : () -> (i1) loc("op1")
  %v5:4 = "rf.b"(%v1, %v1, %v1) {note = 2} : (i1, i1, i1) -> (i1, i1, i8, i8) loc("op5")
  %v6 = "rf.b"(%v5#3, %v5#0) : (i8, i1) -> (f32) loc("op6")
  "rf.br"()[^b4, ^b6] <{state = 2}> : () -> () loc("op7")
^b4:
  "rf.b"() : () -> () loc("op8")
  "rf.br"()[^b5] : () -> () loc("op9")
^b5(%b5_0: i1, %b5_1: i8, %b5_2: i8):
  "rf.br"(%b5_1)[^b5] <{state = 3}> : (i8) -> () loc("op10")
^b6(%b6_0: i8, %b6_1: i8, %b6_2: i1, %b6_3: i1):
  %v11:2 = "rf.e"() ({
  ^b7(%b7_0: i1):
    "rf.br"()[^b8, ^b9] : () -> () loc("op12")
  ^b8:
    "rf.br"()[^b8, ^b10] <{state = 3}> : () -> () loc("op13")
  ^b9(%b9_0: f32):
    "rf.b"(%b6_0, %b9_0, %v6) : (i8, f32, f32) -> () loc("op14")
    "rf.ret"() : () -> () loc("op15")
  ^b10(%b10_0: f32):
    "rf.ret"() : () -> () loc("op16")
  }, {
  ^b11:
  }) : () -> (f32, i1) loc("op11")
  "rf.ret"() : () -> () loc("op17")
}) : () -> () loc("op0")
