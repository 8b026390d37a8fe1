// shows sanity/null-deref/in-driver
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "modify-two" {at = "user 0"}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (index) loc("op1")
  "rf.b"(%v1) : (index) -> () loc("op2")
}) : () -> () loc("op0")
