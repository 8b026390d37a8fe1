rollfuzz.case version 1 attributes {listener, detached, no_rollback, twin = "heap"} {
  rollfuzz.converter
  rollfuzz.converter
  rollfuzz.fallback {dialect = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "clone"
    rollfuzz.do "move-after" {on = "other 5"}
    rollfuzz.do "convert-signature" {values = ["new 1"], index = 321}
    rollfuzz.do "modify-location"
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 2, converter = 1} {
    rollfuzz.do "modify-successor"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "create-or-fold" {at = "def 0", op = "builtin.unrealized_conversion_cast", values = ["operand 0"]}
    rollfuzz.do "replace" {on = "new 1", values = ["new 1", "operand 3"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [index, index], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  %v1:2 = "rf.b"(%b1_0) <{fold = "unbuildable", state = 2}> : (index) -> (index, index) loc("op1")
  "rf.e"() <{fold = "constant-0"}> : () -> () loc("op2")
  %v3:2 = "builtin.unrealized_conversion_cast"(%v1#0, %b1_0) : (index, index) -> (index, index) loc("op3")
  %v4:2 = "rf.d"(%v3#0) <{state = 3}> : (index) -> (index, index) loc("op4")
  "rf.a"(%v4#1) <{state = 1}> : (index) -> () loc("op5")
  "rf.a"(%b1_0, %b1_0) <{fold = "unbuildable"}> : (index, index) -> () loc("op6")
  "rf.a"(%v4#0) <{fold = "constant-0"}> : (index) -> () loc("op7")
  %v8 = "rf.b"(%b1_0) <{fold = "operands", state = 3}> : (index) -> (index) loc("op8")
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
