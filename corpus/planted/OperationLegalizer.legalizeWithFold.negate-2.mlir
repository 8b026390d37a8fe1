// shows reference/attempt-on-erased-op
rollfuzz.case version 1 {
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (i64) loc("op1")
  %v2 = "rf.a"(%v1) <{fold = "operands"}> : (i64) -> (i64) loc("op2")
}) : () -> () loc("op0")
