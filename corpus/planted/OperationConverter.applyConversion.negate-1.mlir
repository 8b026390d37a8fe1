// shows outcome/op-not-legalized
rollfuzz.case version 1 {
  rollfuzz.legality "rf.c" {is = "illegal"}
}
"rf.top"() ({
  "rf.c"() <{fold = "in-place"}> : () -> () loc("op1")
}) : () -> () loc("op0")
