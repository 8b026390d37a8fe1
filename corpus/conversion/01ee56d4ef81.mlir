rollfuzz.case version 1 attributes {mode = "analysis", listener, keep_casts, reconcile, twin = "skipped"} {
  rollfuzz.converter {i1 = [i1, i1]}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state", veto_note}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.e", benefit = 2, converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1, recursive, rehearse = 5} {
    rollfuzz.do "create" {op = "rf.d", fold = "operands", types = [i32], values = ["original 2", "operand 2"], index = 579}
    rollfuzz.do "replace" {on = "def 1", values = ["scope 3"]}
    rollfuzz.do "modify-to-new-block" {index = 224}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.e", benefit = 3, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.e", values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.e", pdl = "ranges"} {
    rollfuzz.do "modify-operands" {on = "def 0", fold = "constant-0", values = ["new 0"], cancel}
    rollfuzz.do "create" {op = "rf.e", fold = "unbuildable", types = [i32], values = ["new 1", "operand 0", "piece 0"], index = 4}
    rollfuzz.do "replace" {values = ["operand 0", "new 1", "piece 0", "scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.e", when = 1, converter = 1} {
    rollfuzz.do "modify-successor" {on = "inner 1", fold = "in-place", index = 37}
    rollfuzz.do "create" {op = "rf.e", state = 2, fold = "unbuildable", types = [i1], values = ["scope 0"]}
    rollfuzz.do "legalize-region" {index = 4}
    rollfuzz.do "modify-operands" {values = ["new 2"]}
  }
}
"rf.top"() <{state = 1}> ({
  %v1 = "rf.e"() <{fold = "constant-1"}> ({
  ^b2(%b2_0: i32):
    %v2 = "rf.e"(%b2_0, %b2_0) <{state = 3}> : (i32, i32) -> (i1) loc("op2")
    "rf.ret"() : () -> () loc("op3")
  }) : () -> (i32) loc("op1")
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
