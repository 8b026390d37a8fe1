// shows sanity/use-after-free/in-driver
rollfuzz.case version 1 {
}
"rf.top"() ({
  %v1:2 = "rf.c"() <{fold = "constant-1"}> : () -> (i64, i8) loc("op1")
}) : () -> () loc("op0")
