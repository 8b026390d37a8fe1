// shows sanity/hang/in-undo-of-create-block
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "create-block-with-builder-op"
  }
}
"rf.top"() ({
  "rf.b"() : () -> () loc("op1")
}) : () -> () loc("op0")
