// shows outcome/marker-left
rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter {f32 = [i64]}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-multiple"
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (f32) loc("op1")
  "rf.a"(%v1) : (f32) -> () loc("op2")
}) : () -> () loc("op0")
