// shows sanity/leaked-properties
rollfuzz.case version 1 attributes {twin = "reuse"} {
}
"rf.top"() ({
}) : () -> () loc("op0")
