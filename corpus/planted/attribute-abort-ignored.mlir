// shows converter/attribute
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.converter {index = "fails"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, asks} {
  }
}
"rf.top"() ({
  %v1 = "rf.b"() : () -> (index) loc("op1")
}) : () -> () loc("op0")
