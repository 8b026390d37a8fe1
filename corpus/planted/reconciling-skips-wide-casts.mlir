// shows reconcile/remaining
rollfuzz.case version 1 attributes {reconcile} {
}
"rf.top"() ({
  %v1:2 = "builtin.unrealized_conversion_cast"() : () -> (i32, i32) loc("op1")
}) : () -> () loc("op0")
