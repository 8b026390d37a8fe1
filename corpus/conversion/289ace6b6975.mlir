rollfuzz.case version 1 attributes {folding = "after-patterns", listener, detached, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter
  rollfuzz.converter {i32 = [], index = [i32]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "create" {at = "user 0", op = "builtin.unrealized_conversion_cast", types = [index], values = ["scope 1", "new 0", "operand 0"]}
    rollfuzz.do "replace-uses" {at = "user 0", values = ["new 5", "operand 0", "scope 0"]}
    rollfuzz.do "replace-uses" {at = "user 0", values = ["operand 1", "operand 1"]}
    rollfuzz.do "modify-operands" {state = 1, values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1} {
    rollfuzz.do "create" {op = "rf.e", types = [i8], values = ["new 0"], index = 573}
    rollfuzz.do "replace-multiple" {on = "new 1", values = ["new 0"]}
    rollfuzz.do "merge-blocks" {index = 157}
    rollfuzz.do "inline-region" {index = 175}
    rollfuzz.do "modify-location" {state = 3, index = 4}
    rollfuzz.do "move-before" {at = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 0} {
    rollfuzz.do "erase-results" {on = "inner 0", index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.ret", when = 1, benefit = 3, converter = 0} {
    rollfuzz.do "replace-multiple" {values = ["new 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 2, fold = "constant-0", types = [i8, i32], values = ["new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 3} {
    rollfuzz.do "convert-region" {values = ["new 0", "operand 0"]}
    rollfuzz.do "fail"
    rollfuzz.do "modify-attribute" {on = "new 1", state = 1}
    rollfuzz.do "convert" {index = 464}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  "rf.a"(%b1_0, %b1_0) <{state = 2}> : (i64, i64) -> () loc("op1")
  %v2:2 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0) : (i64, i64, i64, i64) -> (i64, index) loc("op2")
  %v3 = "rf.b"(%v2#1, %v2#0, %v2#1) <{state = 1}> : (index, i64, index) -> (i64) loc("op3")
  %v4:2 = "rf.a"(%v3) : (i64) -> (index, i64) loc("op4")
}) : () -> () loc("op0")
