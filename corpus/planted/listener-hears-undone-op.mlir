// shows listener/false-change
rollfuzz.case version 1 attributes {mode = "full", listener, twin = "no-rollback"} {
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "replace-with-new"
  }
}
"rf.top"() ({
  "rf.d"() : () -> () loc("op1")
}) : () -> () loc("op0")
