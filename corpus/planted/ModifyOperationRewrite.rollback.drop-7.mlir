// shows sanity/leaked-heap
rollfuzz.case version 1 attributes {twin = "heap"} {
}
"rf.top"() ({
}) : () -> () loc("op0")
