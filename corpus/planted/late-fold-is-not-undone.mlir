// shows legalizer/error-message
rollfuzz.case version 1 attributes {folding = "after-patterns", twin = "skipped"} {
  rollfuzz.legality "rf.b" {is = "illegal"}
}
"rf.top"() ({
  %v1 = "rf.b"() <{fold = "constant-1"}> : () -> (i32) loc("op1")
}) : () -> () loc("op0")
