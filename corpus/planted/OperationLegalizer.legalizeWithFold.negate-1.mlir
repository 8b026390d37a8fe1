// shows sanity/stack-overflow/in-driver
rollfuzz.case version 1 attributes {twin = "reuse"} {
}
"rf.top"() ({
}) : () -> () loc("op0")
