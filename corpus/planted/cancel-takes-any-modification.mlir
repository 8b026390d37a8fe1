// shows snapshot/ir-attributes
rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "modify-two" {on = "parent 0", index = 14, cancel}
  }
}
"rf.top"() ({
  "rf.b"() : () -> () loc("op1")
}) : () -> () loc("op0")
