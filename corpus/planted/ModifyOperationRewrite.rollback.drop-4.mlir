// shows snapshot/ir-successor
rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "modify-successor" {index = 2}
  }
}
"rf.top"() ({
  "rf.br"()[^b2, ^b3] : () -> () loc("op1")
^b2:
  "rf.b"() : () -> () loc("op2")
  "rf.ret"() : () -> () loc("op3")
^b3:
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
