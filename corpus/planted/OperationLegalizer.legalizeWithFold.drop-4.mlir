// shows sanity/assertion/operation-did-not-have-a-pending-in-place-update
rollfuzz.case version 1 attributes {twin = "reuse"} {
}
"rf.top"() ({
}) : () -> () loc("op0")
