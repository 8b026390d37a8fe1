// shows legalizer/pattern-order
rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.pattern attributes {rehearse = 0} {
  }
}
"rf.top"() ({
}) : () -> () loc("op0")
