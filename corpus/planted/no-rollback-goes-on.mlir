// shows no-rollback-twin/not-refused
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace-with-new"
  }
}
"rf.top"() ({
  "rf.b"() : () -> () loc("op1")
}) : () -> () loc("op0")
