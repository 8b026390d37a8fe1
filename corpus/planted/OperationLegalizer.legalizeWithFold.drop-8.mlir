// shows sanity/assertion/incorrect-of-replacement-values
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
}
"rf.top"() ({
  %v1 = "rf.a"() <{fold = "in-place"}> : () -> (i64) loc("op1")
}) : () -> () loc("op0")
