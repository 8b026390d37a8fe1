// shows dangling/mapping
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
  %v1:7 = "rf.a"() : () -> (f32, i64, i64, i64, f32, i32, f32) loc("op1")
}) : () -> () loc("op0")
