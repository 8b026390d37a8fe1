// shows sanity/assertion/dangling-root-updates
rollfuzz.case version 1 {
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.a"} {
  }
}
"rf.top"() ({
  "rf.c"() <{fold = "in-place", state = 1}> : () -> () loc("op1")
  "rf.a"() : () -> () loc("op2")
}) : () -> () loc("op0")
