// shows snapshot/ir-successor
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "modify-successor" {index = 3}
  }
}
"rf.top"() ({
  "rf.e"() ({
    "rf.br"()[^b3] : () -> () loc("op2")
  ^b3:
    "rf.br"()[^b4, ^b5] : () -> () loc("op3")
  ^b4:
    "rf.ret"() : () -> () loc("op4")
  ^b5:
    "rf.br"()[^b5] : () -> () loc("op5")
  }) : () -> () loc("op1")
  "rf.a"() : () -> () loc("op6")
}) : () -> () loc("op0")
