// shows listener/false-op-modified
rollfuzz.case version 1 attributes {listener, twin = "no-rollback"} {
}
"rf.top"() ({
}) : () -> () loc("op0")
