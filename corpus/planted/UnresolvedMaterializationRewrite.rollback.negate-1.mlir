// shows dangling/mapping
rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter {f32 = [i64]}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
  }
}
"rf.top"() ({
  %v1 = "rf.c"() : () -> (f32) loc("op1")
  "rf.a"(%v1) : (f32) -> () loc("op2")
}) : () -> () loc("op0")
