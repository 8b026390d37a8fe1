// shows snapshot/ir-location
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "modify-location"
  }
}
"rf.top"() ({
  "rf.ret"() : () -> () loc("op1")
}) : () -> () loc("op0")
