rollfuzz.case version 1 attributes {keep_casts, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {index = []}
  rollfuzz.converter {i32 = [i32, i32]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", when = 3, converter = 0, rehearse = 3} {
    rollfuzz.do "modify-two" {on = "other 0", at = "new 0", state = 3, index = 3}
    rollfuzz.do "replace-op-uses" {on = "other 0", values = ["scope 1", "operand 1", "operand 0", "operand 0"]}
    rollfuzz.do "replace" {values = ["new 3", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, rehearse = 7} {
    rollfuzz.do "modify-successor" {on = "def 0", state = 2, index = 19, cancel}
    rollfuzz.do "move-block" {on = "parent 3", at = "user 2", index = 23}
    rollfuzz.do "replace-op-uses" {on = "def 1", values = ["new 0", "scope 2", "operand 2", "new 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [index, i32], values = ["operand 1", "operand 0"]}
    rollfuzz.do "replace-with-new" {on = "def 0", op = "rf.e", state = 3, types = [index], values = ["operand 2"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [index, i32, index], values = ["argument 1", "operand 1", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", converter = 0} {
    rollfuzz.do "merge-blocks" {values = ["new 1"], index = 3}
    rollfuzz.do "modify-attribute" {index = 1}
  }
  rollfuzz.pattern attributes {converter = 1} {
    rollfuzz.do "flatten-region" {index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: index, %b1_2: i32):
  %v1 = "builtin.unrealized_conversion_cast"() : () -> (i32) loc("op1")
  %v2:2 = "rf.b"(%v1) {note = 3} : (i32) -> (i32, index) loc("op2")
  %v3 = "rf.const"() : () -> (index) loc("op3")
  "rf.a"(%b1_0, %b1_1) : (i32, index) -> () loc("op4")
  "rf.ret"(%v3, %v2#1) : (index, index) -> () loc("op5")
}) : () -> () loc("op0")
