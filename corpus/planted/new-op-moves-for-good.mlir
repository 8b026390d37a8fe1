// shows snapshot/ir-op-order
rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "create"
    rollfuzz.do "modify-operands"
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "split-block" {at = "def 0"}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (i8) loc("op1")
  "rf.b"(%v1) : (i8) -> () loc("op2")
}) : () -> () loc("op0")
