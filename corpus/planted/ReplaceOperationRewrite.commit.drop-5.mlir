// shows listener/erased-twice
rollfuzz.case version 1 attributes {listener} {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert"
    rollfuzz.do "erase-block" {on = "other 0"}
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
}) : () -> () loc("op0")
