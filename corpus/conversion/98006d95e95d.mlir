rollfuzz.case version 1 attributes {detached, twin = "heap"} {
  rollfuzz.converter {i8 = [index, i8]}
  rollfuzz.converter {index = []}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, rehearse = 9} {
    rollfuzz.do "modify-attribute"
    rollfuzz.do "convert-signature" {on = "other 0", types = [i8], values = ["scope 3", "original 0"], index = 1}
    rollfuzz.do "inline-block" {on = "other 4", values = ["scope 0", "new 0", "original 0"], index = 3}
    rollfuzz.do "create" {op = "rf.d", types = [i8, i64], values = ["operand 0", "scope 1"]}
    rollfuzz.do "modify-successor" {on = "new 0"}
    rollfuzz.do "create" {op = "rf.d", fold = "constant-1", types = [index], values = ["operand 0"], index = 10}
    rollfuzz.do "replace-uses" {at = "inner 0"}
    rollfuzz.do "modify-attribute"
    rollfuzz.do "create" {at = "user 0", op = "rf.b", types = [i8, i64]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "replace-multiple" {on = "new 1"}
    rollfuzz.do "create" {at = "other 0", op = "rf.d", fold = "constant-0", types = [i8], values = ["operand 0", "new-value 0", "new 3", "original 0"], index = 531}
    rollfuzz.do "replace-uses" {at = "inner 1", values = ["scope 3", "original 0", "piece 0", "scope 1"]}
    rollfuzz.do "move-before" {on = "user 0"}
    rollfuzz.do "forward" {index = 364}
    rollfuzz.do "inline-block" {on = "parent 0", at = "inner 0", values = ["operand 0"], index = 291}
    rollfuzz.do "forward" {index = 378}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "convert" {op = "rf.b", state = 3, index = 14}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 4} {
    rollfuzz.do "erase" {on = "new 0"}
    rollfuzz.do "forward"
    rollfuzz.do "move-after" {on = "user 2", at = "new 0"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i64):
  %v1 = "rf.b"(%b1_0) ({
  ^b2(%b2_0: i8):
  }, {
    "rf.e"(%b1_0) : (i64) -> () loc("op2")
  }) : (i64) -> (index) loc("op1")
  "rf.ret"() : () -> () loc("op3")
}) : () -> () loc("op0")
