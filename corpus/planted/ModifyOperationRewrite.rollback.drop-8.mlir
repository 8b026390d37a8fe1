// shows sanity/assertion/rewrite-was-neither-committed-nor-rolled-back
rollfuzz.case version 1 attributes {twin = "reuse"} {
}
"rf.top"() ({
}) : () -> () loc("op0")
