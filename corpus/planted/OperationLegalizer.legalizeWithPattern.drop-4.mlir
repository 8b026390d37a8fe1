// shows listener/pattern-begin-and-end
rollfuzz.case version 1 attributes {listener, twin = "heap"} {
  rollfuzz.pattern attributes {root = "rf.a"} {
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
}) : () -> () loc("op0")
