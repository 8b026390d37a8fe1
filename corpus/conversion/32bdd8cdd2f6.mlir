rollfuzz.case version 1 attributes {mode = "full", keep_casts, no_rollback} {
  rollfuzz.converter
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4} {
    rollfuzz.do "legalize-op" {on = "def 1"}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i1], values = ["operand 0", "operand 2", "operand 1", "new 2"]}
    rollfuzz.do "modify-successor" {index = 14}
    rollfuzz.do "erase-block" {on = "def 0", index = 1}
    rollfuzz.do "move-before" {on = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "legalize-op" {on = "user 2"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "create" {state = 1, types = [i1, index], values = ["new 1", "new 4", "operand 0"], index = 20}
    rollfuzz.do "create" {state = 1, types = [i1, index], values = ["new 1", "new 4", "operand 0"], index = 20}
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: f32):
  %v1 = "rf.a"(%b1_0, %b1_0) : (f32, f32) -> (index) loc("op1")
  %v2 = "rf.b"(%b1_0, %b1_0) : (f32, f32) -> (index) loc("op2")
  %v3 = "rf.d"(%v2, %b1_0, %b1_0) : (index, f32, f32) -> (index) loc("op3")
  %v4 = "rf.c"(%v3, %v3) : (index, index) -> (index) loc("op4")
  "rf.br"()[^b2] : () -> () loc("op5")
^b2(%b2_0: f32, %b2_1: i1):
  %v6 = "rf.a"(%b2_1, %b2_1, %b2_0) {note = 2} : (i1, i1, f32) -> (index) loc("op6")
  %v7 = "rf.b"(%b1_0, %b2_1) : (f32, i1) -> (i1) loc("op7")
  %v8:2 = "rf.c"(%v2, %v7, %b2_0) : (index, i1, f32) -> (i1, index) loc("op8")
  "rf.b"(%v3, %v8#1) : (index, index) -> () loc("op9")
  "rf.ret"() : () -> () loc("op10")
}) : () -> () loc("op0")
