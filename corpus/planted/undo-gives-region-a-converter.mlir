// shows snapshot/regionToConverter-left
rollfuzz.case version 1 {
}
"rf.top"() ({
  %v1 = "rf.a"() <{fold = "constant-1"}> ({
  }) : () -> (f32) loc("op1")
}) : () -> () loc("op0")
