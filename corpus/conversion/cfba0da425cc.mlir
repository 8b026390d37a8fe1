rollfuzz.case version 1 attributes {keep_casts} {
  rollfuzz.converter {i1 = [i1, i1, i1], keeps_odd}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i1], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 2} {
    rollfuzz.do "inline-region" {on = "new 0", index = 4}
    rollfuzz.do "create" {at = "new 5", op = "rf.const", fold = "operands", values = ["new 0", "scope 3", "operand 0"], index = 336}
    rollfuzz.do "replace-with-new" {on = "other 12", op = "rf.d", types = [i1, i32], values = ["new 0"]}
    rollfuzz.do "split-block"
    rollfuzz.do "merge-blocks" {values = ["new 0"], index = 20}
    rollfuzz.do "convert" {fold = "in-place", index = 129}
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0, recursive, rehearse = 3} {
    rollfuzz.do "replace-with-new" {op = "rf.e", fold = "operands", types = [i32, i32], values = ["operand 0", "new 1", "new 2", "new 2"]}
    rollfuzz.do "convert-signature" {types = [i32], values = ["scope 0"], index = 124}
    rollfuzz.do "modify-to-new-block" {on = "new 1"}
    rollfuzz.do "create" {op = "rf.b", state = 1, fold = "constant-1", types = [i1, i1], values = ["operand 1", "new 1"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", fold = "unbuildable", types = [i32, i1], values = ["argument 0", "new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, one_to_one, asks} {
    rollfuzz.do "replace"
    rollfuzz.do "create" {types = [i1], values = ["operand 6", "new 1"], index = 8}
    rollfuzz.do "modify-location" {state = 2, index = 196}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, generates = "rf.d"} {
    rollfuzz.do "replace" {values = ["new 1"]}
    rollfuzz.do "convert-region" {types = [i1], values = ["operand 1"], index = 4}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (i32) loc("op1")
  "rf.c"() : () -> () loc("op2")
  %v3 = "rf.b"(%v1, %v1, %v1) <{fold = "constant-1"}> : (i32, i32, i32) -> (i1) loc("op3")
  %v4 = "rf.e"(%v1, %v1) : (i32, i32) -> (i32) loc("op4")
  %v5 = "rf.a"(%v4) : (i32) -> (i1) loc("op5")
  "rf.br"()[^b2] : () -> () loc("op6")
^b2(%b2_0: i32, %b2_1: i1, %b2_2: i1):
  %v7 = "rf.b"(%b2_1, %b2_2) : (i1, i1) -> (i1) loc("op7")
  "rf.ret"() : () -> () loc("op8")
}) : () -> () loc("op0")
