// shows snapshot/ir-block-order
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "erase-block" {index = 8}
  }
}
"rf.top"() ({
  "rf.br"()[^b2, ^b3] : () -> () loc("op1")
^b2(%b2_0: f32, %b2_1: i1):
  "rf.ret"() : () -> () loc("op2")
^b3:
  "rf.b"() : () -> () loc("op3")
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
