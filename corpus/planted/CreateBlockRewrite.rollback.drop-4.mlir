// shows sanity/leaked-block
rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert-cloning-into-state"
  }
}
"rf.top"() ({
  "rf.b"() ({
  ^b2:
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
