// shows outcome/unlegalized-op-freed
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "erase" {on = "def 0"}
    rollfuzz.do "erase"
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (i32) loc("op1")
  "rf.b"(%v1) : (i32) -> () loc("op2")
}) : () -> () loc("op0")
