rollfuzz.case version 1 attributes {mode = "full", listener, label_casts, twin = "heap"} {
  rollfuzz.converter {f32 = [i8, f32], index = [i8]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {op = "rf.e", types = [i1, i1], values = ["scope 0"]}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 0} {
    rollfuzz.do "create" {types = [f32], values = ["operand 0", "scope 0", "argument 1", "operand 0"], index = 394}
    rollfuzz.do "modify-operands" {values = ["new-value 0", "new-value 6"]}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: f32):
  %v1 = "rf.b"(%b1_0, %b1_0) : (f32, f32) -> (index) loc("op1")
  %v2 = "rf.d"(%v1, %b1_0, %b1_0) : (index, f32, f32) -> (index) loc("op2")
  %v3 = "rf.c"(%v2, %v2) : (index, index) -> (index) loc("op3")
  "rf.br"()[^b2] : () -> () loc("op4")
^b2(%b2_0: f32, %b2_1: i1):
  %v5 = "rf.a"(%b2_1, %b2_1, %b2_0) {note = 2} : (i1, i1, f32) -> (index) loc("op5")
  %v6 = "rf.b"(%b1_0, %b2_1) : (f32, i1) -> (i1) loc("op6")
  %v7:2 = "rf.c"(%v1, %v6, %b2_0) : (index, i1, f32) -> (i1, index) loc("op7")
  "rf.b"(%v2, %v7#1) : (index, index) -> () loc("op8")
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
