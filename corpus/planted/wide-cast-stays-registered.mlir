// shows dangling/unresolvedMaterializations
rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter {i1 = [i1, f32]}
  rollfuzz.pattern attributes {root = "rf.e", converter = 0} {
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  "rf.e"(%b1_0) : (i1) -> () loc("op1")
}) : () -> () loc("op0")
