// shows sanity/null-deref/in-commit-of-replace-op
rollfuzz.case version 1 attributes {mode = "full", twin = "heap"} {
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace"
  }
}
"rf.top"() ({
  "rf.b"() : () -> () loc("op1")
}) : () -> () loc("op0")
