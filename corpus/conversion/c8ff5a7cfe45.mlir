rollfuzz.case version 1 attributes {listener, twin = "heap"} {
  rollfuzz.converter {i32 = [f32], f32 = [i32, index], target = "fails"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, rehearse = 6} {
    rollfuzz.do "erase" {on = "def 0"}
    rollfuzz.do "remap" {values = ["new 2"]}
    rollfuzz.do "create-block" {types = [f32, f32]}
    rollfuzz.do "create" {op = "rf.e", types = [i32, index], values = ["operand 3"], index = 2}
    rollfuzz.do "replace-uses" {values = ["new 1", "operand 2", "new 1", "operand 1"]}
    rollfuzz.do "create" {op = "rf.e", types = [index, index], values = ["operand 1", "operand 0", "new 0"], index = 2}
    rollfuzz.do "replace-uses" {at = "def 0", values = ["new 1", "new 0", "original 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 5} {
    rollfuzz.do "legalize-region" {index = 13}
    rollfuzz.do "flatten-region" {on = "other 0", index = 436}
    rollfuzz.do "modify-two" {on = "parent 2", state = 1, index = 112, cancel}
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "remap" {values = ["new 4", "operand 0", "new 1"]}
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "modify-properties"
    rollfuzz.do "replace" {on = "new 0"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i32, %b1_1: i32):
  %v1 = "rf.a"(%b1_1) : (i32) -> (i32) loc("op1")
  %v2 = "rf.const"() <{state = 3}> : () -> (f32) loc("op2")
  %v3 = "rf.b"(%v2, %b1_0, %b1_0) : (f32, i32, i32) -> (i32) loc("op3")
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
