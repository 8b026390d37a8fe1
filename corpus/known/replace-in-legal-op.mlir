// known on 19, 22: sanity/assertion/operation-was-already-replaced/inside-recursively-legal-op
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.legality "rf.c" {is = "legal", recursive = "without-note"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.c"}
  }
  rollfuzz.pattern {
    rollfuzz.do "erase" {on = "other 4"}
  }
}
"rf.top"() ({
  "rf.a"() ({
    "rf.b"() ({
      "rf.ret"() : () -> () loc("op3")
    }, {
      "rf.ret"() : () -> () loc("op4")
    }) : () -> () loc("op2")
  }) : () -> () loc("op1")
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
