// shows handover/cast-inputs
rollfuzz.case version 1 {
  rollfuzz.converter {f32 = [i8]}
  rollfuzz.converter {f32 = [f32, i8]}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "modify-attribute"
  }
}
"rf.top"() ({
  %v1 = "rf.graph"() : () -> (f32) loc("op1")
  "rf.a"(%v1) : (f32) -> () loc("op2")
}) : () -> () loc("op0")
