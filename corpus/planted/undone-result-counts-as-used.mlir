// shows snapshot/mappedTo-left
rollfuzz.case version 1 {
}
"rf.top"() ({
  %v1 = "rf.b"() <{fold = "constant-0"}> : () -> (index) loc("op1")
}) : () -> () loc("op0")
