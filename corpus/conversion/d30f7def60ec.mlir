rollfuzz.case version 1 attributes {detached, label_casts, twin = "reuse", reuse = "aimed", pass_over = 161} {
  rollfuzz.converter
  rollfuzz.converter {i8 = [f32, f32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, recursive} {
    rollfuzz.do "replace-uses" {values = ["operand 1", "new 2", "operand 0", "piece 0"]}
    rollfuzz.do "convert-signature" {types = [f32, f32], values = ["operand 1", "operand 0"]}
    rollfuzz.do "create" {types = [i8], values = ["new 0", "operand 0", "operand 1"], index = 11}
    rollfuzz.do "replace-with-new" {op = "rf.graph", values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1, rehearse = 4} {
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.d", types = [i8], values = ["new-value 1", "operand 6", "operand 0"]}
    rollfuzz.do "create-block" {types = [i8], index = 4}
    rollfuzz.do "inline-block" {at = "new 2", values = ["operand 5", "new 2"]}
    rollfuzz.do "replace" {on = "new 1"}
    rollfuzz.do "replace-with-new" {op = "rf.const", types = [f32], values = ["new 0", "operand 0", "operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i8, %b1_2: i8):
  %v1 = "builtin.unrealized_conversion_cast"(%b1_1, %b1_1, %b1_0, %b1_0) : (i8, i8, i8, i8) -> (i8) loc("op1")
  %v2 = "rf.c"(%b1_0, %b1_0, %b1_0) <{state = 1}> : (i8, i8, i8) -> (f32) loc("op2")
  %v3 = "rf.d"(%b1_2) : (i8) -> (i8) loc("op3")
  %v4 = "rf.b"(%b1_1) : (i8) -> (i8) loc("op4")
  "rf.a"(%v4, %v3, %v3) <{state = 2}> : (i8, i8, i8) -> () loc("op5")
  %v6 = "builtin.unrealized_conversion_cast"(%v4) : (i8) -> (i8) loc("op6")
}) : () -> () loc("op0")
