// shows snapshot/appliedPatterns
rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace-multiple"
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
  "rf.a"() : () -> () loc("op2")
}) : () -> () loc("op0")
