// shows snapshot/ir-op-order
rollfuzz.case version 1 attributes {listener, twin = "reuse"} {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "inline-block"
  }
}
"rf.top"() ({
  "rf.b"() ({
    "rf.a"() : () -> () loc("op2")
    "rf.ret"() : () -> () loc("op3")
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
