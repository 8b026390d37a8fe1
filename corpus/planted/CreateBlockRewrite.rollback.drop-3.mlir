// shows snapshot/ir-block-order
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "modify-to-new-block"
  }
}
"rf.top"() ({
  "rf.br"()[^b2] : () -> () loc("op1")
^b2:
  "rf.b"() : () -> () loc("op2")
  "rf.ret"() : () -> () loc("op3")
}) : () -> () loc("op0")
