// shows reference/output-block
rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace"
  }
}
"rf.top"() ({
  "rf.b"() : () -> () loc("op1")
}) : () -> () loc("op0")
