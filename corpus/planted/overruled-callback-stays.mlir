// shows outcome/op-not-legalized
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.b" {is = "illegal"}
}
"rf.top"() ({
  "rf.b"() : () -> () loc("op1")
}) : () -> () loc("op0")
