// shows sanity/null-deref/in-undo-of-create-op
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.pattern attributes {root = "rf.graph"} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
  "rf.graph"() ({
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
