rollfuzz.case version 1 attributes {keep_casts, reconcile, no_rollback, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i32 = [i64], i64 = []}
  rollfuzz.converter {index = [i64], target = "missing"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.c", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert-function" {on = "new 0", index = 86}
  }
  rollfuzz.pattern attributes {root = "rf.c", plain, generates = "rf.e"} {
    rollfuzz.do "create" {op = "rf.e", fold = "in-place", types = [i64, i64], values = ["new-value 1", "new-value 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i64]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 6} {
    rollfuzz.do "clone" {on = "user 0"}
    rollfuzz.do "create" {op = "rf.d", state = 2, types = [i64], values = ["argument 0", "operand 2", "operand 0", "scope 1"], index = 4}
    rollfuzz.do "fail"
    rollfuzz.do "inline-region" {at = "def 1", index = 20}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [index, i32], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", index = 2}
    rollfuzz.do "convert" {op = "rf.e", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "replace-uses"
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.e", when = 0, benefit = 2, converter = 0, generates = "rf.d"} {
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.e"} {
    rollfuzz.do "replace-with-new" {on = "parent 3", op = "rf.b", types = [i64], values = ["new 4"]}
    rollfuzz.do "modify-to-new-op" {op = "rf.e", fold = "constant-1", types = [i32]}
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 1, rehearse = 4} {
    rollfuzz.do "replace-with-new" {on = "inner 3", op = "rf.d", values = ["new 0"]}
    rollfuzz.do "create" {op = "rf.d", state = 1, values = ["new-value 0", "operand 3", "operand 0"], index = 492}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i64, i64], values = ["new 4", "new 1", "operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "flatten-region" {on = "new 1"}
    rollfuzz.do "remap" {values = ["new 0"]}
    rollfuzz.do "erase-block" {on = "new 2", fold = "constant-1", index = 583}
    rollfuzz.do "move-block" {at = "other 1", fold = "in-place"}
    rollfuzz.do "convert" {op = "rf.c"}
    rollfuzz.do "create" {at = "new 0", op = "rf.b", state = 3, types = [index, i32], values = ["argument 0", "operand 0", "scope 1"], index = 415}
    rollfuzz.do "replace-op-twice" {on = "new 2"}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i32, i32], values = ["scope 1"]}
  }
}
"rf.top"() ({
  %v1:3 = "rf.c"() <{fold = "constant-1"}> : () -> (index, i64, i32) loc("op1")
  "rf.graph"(%v1#1, %v1#0) ({
    "rf.a"() <{fold = "in-place"}> : () -> () loc("op3")
    "rf.ret"() : () -> () loc("op4")
  }) : (i64, index) -> () loc("op2")
  %v5 = "rf.b"(%v1#0, %v1#1, %v1#0) <{state = 2}> : (index, i64, index) -> (index) loc("op5")
  "rf.ret"(%v1#1) <{state = 2}> : (i64) -> () loc("op6")
}) : () -> () loc("op0")
