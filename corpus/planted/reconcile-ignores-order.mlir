// shows reconcile/operand
rollfuzz.case version 1 attributes {reconcile, twin = "reuse"} {
}
"rf.top"() ({
  %v1 = "rf.c"() : () -> (i32) loc("op1")
  %v2:2 = "builtin.unrealized_conversion_cast"(%v1) : (i32) -> (i32, i32) loc("op2")
  %v3 = "builtin.unrealized_conversion_cast"(%v2#1, %v2#0) : (i32, i32) -> (i32) loc("op3")
  "rf.c"(%v3) : (i32) -> () loc("op4")
}) : () -> () loc("op0")
