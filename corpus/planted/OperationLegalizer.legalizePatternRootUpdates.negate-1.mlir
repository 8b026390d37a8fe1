// shows outcome/op-not-legalized
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "modify-properties"
  }
}
"rf.top"() ({
  "rf.b"() : () -> () loc("op1")
}) : () -> () loc("op0")
