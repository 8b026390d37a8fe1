// shows outcome/op-not-legalized
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "replace-with-new"
  }
}
"rf.top"() ({
  "rf.d"() : () -> () loc("op1")
}) : () -> () loc("op0")
