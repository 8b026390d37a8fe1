// shows sanity/assertion/operation-destroyed-but-still-has-uses
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "modify-to-new-op" {types = [i64]}
  }
}
"rf.top"() ({
  "rf.b"() : () -> () loc("op1")
}) : () -> () loc("op0")
