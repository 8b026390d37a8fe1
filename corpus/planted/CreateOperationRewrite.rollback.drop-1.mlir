// shows sanity/hang/in-undo-of-create-op
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert-cloning-into-state"
  }
}
"rf.top"() ({
  "rf.a"() ({
  ^b2:
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
