// shows snapshot/ir-op-order
rollfuzz.case version 1 attributes {no_rollback, twin = "reuse"} {
  rollfuzz.converter {i1 = [i8]}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "legalize-op" {on = "def 0"}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (i1) loc("op1")
  "rf.b"(%v1) : (i1) -> () loc("op2")
}) : () -> () loc("op0")
