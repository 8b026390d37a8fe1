// shows snapshot/ir-op-order
rollfuzz.case version 1 attributes {no_rollback, twin = "reuse"} {
  rollfuzz.converter {index = [i32]}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  "rf.a"(%b1_0) : (index) -> () loc("op1")
}) : () -> () loc("op0")
