// shows listener/missing-op-erased
rollfuzz.case version 1 attributes {listener} {
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
  "rf.ret"() <{state = 1}> : () -> () loc("op1")
}) : () -> () loc("op0")
