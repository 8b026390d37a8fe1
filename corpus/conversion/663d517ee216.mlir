rollfuzz.case version 1 attributes {listener, keep_casts, reconcile, no_rollback, no_sets, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {index = []}
  rollfuzz.legality "rf.a" {is = "by-state", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 6} {
    rollfuzz.do "modify-successor" {on = "def 0", index = 2}
    rollfuzz.do "remap" {values = ["operand 0", "new 4", "new 0"]}
    rollfuzz.do "convert"
    rollfuzz.do "replace" {on = "user 0", values = ["new 2", "piece 2"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 1, fold = "constant-1", types = [i8], values = ["piece 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "modify-operands" {on = "other 1", values = ["piece 0"]}
    rollfuzz.do "modify-operands" {on = "user 0", values = ["new 0"]}
    rollfuzz.do "convert" {op = "rf.e", index = 2}
    rollfuzz.do "convert" {op = "rf.graph", index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, one_to_one, recursive} {
    rollfuzz.do "wrap-argument" {on = "inner 0", op = "rf.d"}
    rollfuzz.do "move-block" {state = 1, index = 14}
    rollfuzz.do "clone-region" {on = "new 1", at = "new 1", index = 3}
    rollfuzz.do "convert" {op = "rf.d", index = 259}
    rollfuzz.do "remap"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "replace-uses" {values = ["scope 0", "original 0", "argument 0"]}
    rollfuzz.do "legalize-region" {index = 3}
    rollfuzz.do "modify-location" {index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, rehearse = 1} {
    rollfuzz.do "replace" {on = "def 0"}
    rollfuzz.do "modify-successor"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: index, %b1_2: i8):
  %v1 = "builtin.unrealized_conversion_cast"(%b1_1) : (index) -> (i8) loc("op1")
  %v2 = "rf.a"() <{fold = "unbuildable", state = 3}> ({
  ^b2(%b2_0: index):
    "rf.ret"(%b2_0) : (index) -> () loc("op3")
  }) : () -> (i8) loc("op2")
}) : () -> () loc("op0")
