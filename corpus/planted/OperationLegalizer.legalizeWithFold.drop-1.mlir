// shows dangling/patternNewOps
rollfuzz.case version 1 {
}
"rf.top"() ({
  %v1 = "rf.c"() <{fold = "constant-1"}> : () -> (i64) loc("op1")
}) : () -> () loc("op0")
