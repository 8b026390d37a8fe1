// shows sanity/null-deref/in-commit-of-move-block
rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.a"() ({
  ^b2:
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
