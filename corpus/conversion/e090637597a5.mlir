rollfuzz.case version 1 attributes {mode = "full", folding = "after-patterns", listener, keep_casts, reconcile, misuse, no_sets, roots = 26636} {
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", recursive, generates = "rf.c", also_generates = "rf.e"} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i64], values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", generates = "rf.e", rehearse = 2} {
    rollfuzz.do "replace-value-twice"
    rollfuzz.do "create" {op = "rf.graph", values = ["piece 0", "new 0"], index = 561}
    rollfuzz.do "inline-block" {on = "other 3", at = "user 2", values = ["argument 0", "scope 0"], index = 378}
    rollfuzz.do "replace" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, generates = "rf.d", rehearse = 0} {
    rollfuzz.do "create-op-in-erased"
    rollfuzz.do "convert" {op = "rf.e", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2} {
    rollfuzz.do "erase-block-in-erased"
    rollfuzz.do "replace-value-twice"
    rollfuzz.do "replace" {values = ["scope 0"]}
    rollfuzz.do "erase-op-in-erased" {on = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 0} {
    rollfuzz.do "replace-some-uses" {on = "new 2"}
    rollfuzz.do "inline-region" {on = "inner 1", at = "user 0", index = 195}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i8, %b1_2: i8, %b1_3: i8):
  %v1 = "rf.a"() ({
  ^b2(%b2_0: i1):
    "rf.a"(%b2_0, %b1_0, %b1_0, %b1_2, %b1_0) ({
    ^b3(%b3_0: index, %b3_1: i64, %b3_2: i1):
    }, {
    ^b4(%b4_0: index, %b4_1: index, %b4_2: i1):
    }) : (i1, i64, i64, i8, i64) -> () loc("op2")
    "rf.ret"() : () -> () loc("op3")
  }) {note = 1} : () -> (i64) loc("op1")
  %v4 = "rf.a"(%v1, %v1, %b1_0, %v1) ({
  ^b5(%b5_0: i64, %b5_1: i64, %b5_2: index):
  }) : (i64, i64, i64, i64) -> (index) loc("op4")
  %v5 = "rf.b"(%b1_0, %v4) : (i64, index) -> (i64) loc("op5")
  "rf.ret"() : () -> () loc("op6")
}) : () -> () loc("op0")
