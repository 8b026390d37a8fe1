// shows snapshot/patternModifiedOps-left
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "modify-attribute"
    rollfuzz.do "fail"
  }
}
"rf.top"() ({
  "rf.b"() : () -> () loc("op1")
}) : () -> () loc("op0")
