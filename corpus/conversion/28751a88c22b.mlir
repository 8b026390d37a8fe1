rollfuzz.case version 1 attributes {listener} {
  rollfuzz.converter {i8 = [i8, i8, i8]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "replace-multiple" {on = "new 4", values = ["new-value 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", plain, generates = "rf.b"} {
    rollfuzz.do "forward" {index = 8}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, rehearse = 2} {
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 4, converter = 0} {
    rollfuzz.do "create" {at = "other 0", op = "rf.b", types = [f32, f32], values = ["operand 1"], index = 4}
    rollfuzz.do "create-block" {types = [index], index = 1}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.const", state = 1, types = [i8, i8], values = ["operand 0"]}
    rollfuzz.do "modify-operands"
    rollfuzz.do "split-block" {at = "user 0"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "inline-block" {at = "user 0", values = ["operand 2"], index = 9}
    rollfuzz.do "replace-multiple" {on = "inner 1", values = ["operand 5", "scope 5"]}
    rollfuzz.do "replace-with-new" {on = "parent 0", op = "rf.e", types = [f32], values = ["operand 2", "new 3"]}
    rollfuzz.do "merge-blocks" {on = "other 0", index = 3}
    rollfuzz.do "modify-properties"
    rollfuzz.do "merge-blocks" {on = "def 0", values = ["operand 2", "operand 1", "new 0", "scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  "rf.a"(%b1_0) {note = 1} : (i8) -> () loc("op1")
  %v2:2 = "rf.b"(%b1_0, %b1_0) <{state = 2}> : (i8, i8) -> (f32, f32) loc("op2")
  %v3 = "rf.c"(%v2#0) <{state = 1}> {note = 3} : (f32) -> (f32) loc("op3")
  %v4 = "rf.c"(%v2#0) : (f32) -> (i8) loc("op4")
  "rf.b"(%v2#0, %v4) <{state = 3}> {note = 2} : (f32, i8) -> () loc("op5")
}) : () -> () loc("op0")
