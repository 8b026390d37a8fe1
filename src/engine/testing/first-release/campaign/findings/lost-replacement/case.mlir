rollfuzz.case version 1 {
  rollfuzz.converter {i8 = [i64], i64 = [f32], f32 = [i8], source = "missing"}
  rollfuzz.converter {i64 = [f32, i8], f32 = [i64], style = "sparse"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "modify-operands" {state = 3, values = ["original 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, rehearse = 3} {
    rollfuzz.do "inline-block" {on = "new 0", values = ["operand 0"], index = 4}
    rollfuzz.do "modify-two" {at = "def 0", state = 3, index = 4}
    rollfuzz.do "modify-to-new-op" {on = "other 1", op = "rf.c", types = [f32, f32]}
    rollfuzz.do "convert-region" {types = [i64], values = ["original 0"], index = 11}
    rollfuzz.do "forward" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, converter = 0} {
    rollfuzz.do "create" {op = "rf.c", types = [f32, i64], values = ["argument 0", "operand 1", "new 2", "new 0"]}
    rollfuzz.do "replace" {values = ["new 0", "operand 1", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "replace" {values = ["scope 0", "operand 1", "new 3", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "modify-two" {at = "user 0", state = 1, index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, rehearse = 1} {
    rollfuzz.do "clone-region" {on = "def 4", index = 596}
    rollfuzz.do "modify-successor" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32):
  %v1:2 = "rf.graph"(%b1_1, %b1_0) ({
    %v2 = "rf.a"(%b1_1, %b1_0) <{state = 2}> : (f32, f32) -> (i8) loc("op2")
    "rf.a"(%v2, %v2) : (i8, i8) -> () loc("op3")
    "rf.ret"() <{state = 2}> : () -> () loc("op4")
  }) : (f32, f32) -> (i8, i8) loc("op1")
  "rf.b"(%v1#0, %v1#1, %b1_0, %v1#0) <{state = 1}> : (i8, i8, f32, i8) -> () loc("op5")
  %v6 = "rf.c"(%b1_1) {note = 2} : (f32) -> (i64) loc("op6")
  "rf.b"(%b1_1, %v6) : (f32, i64) -> () loc("op7")
  %v8:6 = "rf.b"(%v6) <{state = 1}> : (i64) -> (i64, f32, i8, i8, f32, i8) loc("op8")
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
