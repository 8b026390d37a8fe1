rollfuzz.case version 1 attributes {keep_casts, label_casts, reconcile, no_rollback, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i1 = [i64, i64], style = "by-value"}
  rollfuzz.converter {i64 = [i64, i64]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "by-state", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, rehearse = 0} {
    rollfuzz.do "inline-block" {on = "new 1", values = ["piece 1", "new 0", "operand 4"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "create" {at = "user 1", op = "rf.d", values = ["new 1"]}
    rollfuzz.do "convert-block-in-erased"
    rollfuzz.do "convert-signature" {on = "new 2", types = [i1]}
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create" {at = "user 1", op = "rf.d", values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", state = 1, index = 1}
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [i64, i1]}
    rollfuzz.do "replace" {on = "new 0", values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, recursive} {
    rollfuzz.do "convert" {op = "rf.d", index = 369}
    rollfuzz.do "create-op-in-erased"
    rollfuzz.do "modify-operands" {values = ["new 0", "operand 6", "new 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, one_to_one, recursive} {
    rollfuzz.do "modify-attribute" {on = "new 1", index = 342}
    rollfuzz.do "replace-some-uses"
    rollfuzz.do "replace-value-twice"
    rollfuzz.do "modify-operands" {values = ["new 0", "new 0", "piece 0"]}
    rollfuzz.do "modify-properties" {on = "parent 2", cancel}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "flatten-region"
    rollfuzz.do "convert-block-in-erased"
    rollfuzz.do "remap" {values = ["operand 0"]}
    rollfuzz.do "modify-successor"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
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
  %v1:2 = "rf.b"() <{state = 3}> : () -> (i64, i1) loc("op1")
  %v2 = "rf.e"(%v1#1, %v1#0, %v1#1) : (i1, i64, i1) -> (i1) loc("op2")
  "rf.ret"() : () -> () loc("op3")
}) : () -> () loc("op0")
