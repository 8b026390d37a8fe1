// shows dangling/mapping
rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter {i1 = [i1, f32]}
  rollfuzz.pattern attributes {root = "rf.e", converter = 0} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
  %v1 = "rf.e"() : () -> (i1) loc("op1")
}) : () -> () loc("op0")
