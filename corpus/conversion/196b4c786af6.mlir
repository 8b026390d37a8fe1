rollfuzz.case version 1 attributes {folding = "after-patterns", listener, label_casts, reconcile, no_rollback, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i32 = [], i64 = [i32, i32, i64]}
  rollfuzz.converter {i32 = [i32, i32], index = [index, index]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "illegal"}
  rollfuzz.pattern attributes {when = 3, benefit = 3, converter = 1, generates = "rf.a"} {
    rollfuzz.do "replace-uses" {values = ["argument 0"]}
    rollfuzz.do "replace-chosen-uses" {on = "other 1", values = ["piece 0", "original 0", "piece 2"], index = 4}
    rollfuzz.do "move-block" {on = "user 1", at = "new 0", index = 1}
    rollfuzz.do "modify-operands" {values = ["original 0", "scope 3", "new 0", "argument 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {at = "new 0", op = "builtin.unrealized_conversion_cast", types = [i64, i64], values = ["operand 1"], index = 3}
    rollfuzz.do "replace-uses" {at = "user 1", values = ["piece 1"]}
    rollfuzz.do "create" {at = "def 0", op = "rf.d", state = 3, types = [i32, index], values = ["new-value 0"]}
    rollfuzz.do "replace" {on = "new 1", values = ["new 0"]}
    rollfuzz.do "create-or-fold" {op = "rf.d", types = [i64, index], values = ["argument 4"]}
    rollfuzz.do "modify-attribute" {state = 3, index = 1}
    rollfuzz.do "create-or-fold" {at = "other 8", op = "rf.e", types = [i64, i32], values = ["original 2"]}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i64, %b1_1: i32, %b1_2: i64):
  %v1 = "rf.b"(%b1_1, %b1_1) : (i32, i32) -> (i64) loc("op1")
}) : () -> () loc("op0")
