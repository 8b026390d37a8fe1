rollfuzz.case version 1 attributes {mode = "full", listener, keep_casts, reconcile} {
  rollfuzz.converter
  rollfuzz.converter {i1 = []}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "replace" {values = ["new 3", "new 0", "new-value 4"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, generates = "rf.b"} {
    rollfuzz.do "replace-with-new" {on = "other 14", op = "rf.e", types = [i1], values = ["piece 0"]}
    rollfuzz.do "convert-region" {types = [i1, i1, i1, i1], values = ["operand 0"], index = 1}
    rollfuzz.do "replace" {values = ["operand 4", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, asks, rehearse = 2} {
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 3} {
    rollfuzz.do "modify-operands" {on = "parent 1", state = 2, values = ["argument 0", "piece 6", "new-value 0"]}
    rollfuzz.do "forward" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
  %v2 = "rf.a"() : () -> (i1) loc("op2")
  %v3 = "rf.a"(%v2) : (i1) -> (i1) loc("op3")
  %v4 = "rf.b"(%v2) : (i1) -> (i1) loc("op4")
  %v5:2 = "rf.b"(%v4, %v3) : (i1, i1) -> (i64, i1) loc("op5")
  "rf.ret"(%v2) : (i1) -> () loc("op6")
}) : () -> () loc("op0")
