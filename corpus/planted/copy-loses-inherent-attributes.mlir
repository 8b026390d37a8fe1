// shows handover/answer
rollfuzz.case version 1 {
  rollfuzz.converter {i64 = [i32]}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "modify-callee"
    rollfuzz.do "convert-results"
  }
}
"rf.top"() ({
  %v1 = "rf.b"() : () -> (i64) loc("op1")
}) : () -> () loc("op0")
