rollfuzz.case version 1 attributes {mode = "full", reconcile, no_rollback, no_sets} {
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4} {
    rollfuzz.do "move-before" {at = "other 0"}
    rollfuzz.do "create" {op = "rf.d", types = [i1], values = ["new 2", "argument 0"], index = 2}
    rollfuzz.do "inline-region" {on = "other 10", index = 296}
    rollfuzz.do "erase-block" {state = 1, index = 16}
    rollfuzz.do "create" {op = "rf.c", types = [index, index], values = ["original 2", "new 0"]}
    rollfuzz.do "fail"
    rollfuzz.do "convert" {op = "rf.c"}
    rollfuzz.do "legalize-op"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e", index = 6}
    rollfuzz.do "create-block" {types = [i1, index], index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  %v1 = "builtin.unrealized_conversion_cast"(%b1_0) : (i1) -> (i64) loc("op1")
  %v2 = "rf.a"(%b1_0, %b1_0) : (i1, i1) -> (i1) loc("op2")
  %v3 = "rf.c"() {note = 1} : () -> (index) loc("op3")
  %v4 = "builtin.unrealized_conversion_cast"() : () -> (index) loc("op4")
}) : () -> () loc("op0")
