// shows snapshot/ir-successor
rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter {index = [i8]}
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
  "rf.br"()[^b2] : () -> () loc("op1")
^b2(%b2_0: index):
  "rf.ret"() : () -> () loc("op2")
}) : () -> () loc("op0")
