// shows snapshot/owned-region
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "inline-owned-region"
  }
}
"rf.top"() ({
  "rf.b"() : () -> () loc("op1")
}) : () -> () loc("op0")
