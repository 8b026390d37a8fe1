rollfuzz.case version 1 attributes {detached, no_rollback, twin = "reuse"} {
  rollfuzz.converter {i1 = [i64, i1]}
  rollfuzz.converter {i1 = [i1, i1]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "create" {op = "rf.const"}
    rollfuzz.do "replace-with-new" {on = "other 9", op = "builtin.unrealized_conversion_cast", types = [i1, i1]}
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [i1, i32], values = ["new-value 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.b"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace" {on = "other 3", values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "modify-properties" {cancel}
  }
}
"rf.top"() ({
  "rf.graph"() ({
    "rf.b"() : () -> () loc("op2")
    "rf.d"() : () -> () loc("op3")
    "rf.ret"() : () -> () loc("op4")
  }) : () -> () loc("op1")
  "rf.c"() : () -> () loc("op5")
}) : () -> () loc("op0")
