// shows outcome/op-not-legalized
rollfuzz.case version 1 attributes {twin = "skipped"} {
}
"rf.top"() ({
  %v1 = "rf.b"() <{fold = "constant-1"}> : () -> (index) loc("op1")
}) : () -> () loc("op0")
