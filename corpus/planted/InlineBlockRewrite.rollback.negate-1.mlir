// shows snapshot/ir-op-order
rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter {index = [i8]}
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  "rf.ret"() : () -> () loc("op1")
}) : () -> () loc("op0")
