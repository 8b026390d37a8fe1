rollfuzz.case version 1 attributes {listener, detached, no_rollback} {
  rollfuzz.converter {f32 = "fails"}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.top", benefit = 3, converter = 1, recursive, generates = "rf.d"} {
    rollfuzz.do "replace" {on = "new 0"}
    rollfuzz.do "clone-region" {index = 15}
    rollfuzz.do "modify-operands" {on = "def 1", state = 2, values = ["new 0", "new 0", "operand 1"]}
    rollfuzz.do "modify-operands" {fold = "constant-1", values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, generates = "rf.d", also_generates = "rf.e"} {
    rollfuzz.do "clone-region" {on = "parent 2", index = 17}
    rollfuzz.do "modify-location" {on = "new 2", index = 151, cancel}
    rollfuzz.do "remap" {values = ["operand 3"]}
    rollfuzz.do "modify-operands" {on = "other 8", state = 3, fold = "constant-1", values = ["scope 0", "original 1", "new 6", "operand 5"]}
    rollfuzz.do "modify-operands" {values = ["operand 0", "new 1"]}
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", types = [index, index], values = ["operand 0", "operand 0", "new 3", "scope 1"], index = 17}
    rollfuzz.do "modify-operands" {on = "parent 6", fold = "constant-0", values = ["new 3", "operand 0", "operand 0", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e", index = 22}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32):
  %v1:5 = "rf.graph"(%b1_0) ({
  ^b2(%b2_0: f32):
    %v2 = "rf.a"(%b1_1, %b1_0) <{state = 3}> : (f32, f32) -> (f32) loc("op2")
    "rf.ret"() : () -> () loc("op3")
  }) : (f32) -> (f32, f32, f32, f32, f32) loc("op1")
  "rf.b"(%v1#0, %v1#3) <{fold = "operands"}> : (f32, f32) -> () loc("op4")
  %v5 = "rf.c"(%v1#0, %v1#0, %v1#1, %v1#1) <{state = 3}> : (f32, f32, f32, f32) -> (i32) loc("op5")
}) : () -> () loc("op0")
