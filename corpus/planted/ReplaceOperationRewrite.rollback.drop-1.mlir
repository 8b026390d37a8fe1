// shows dangling/mapping
rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.pattern attributes {root = "rf.e"} {
    rollfuzz.do "replace-with-new" {types = [i1]}
  }
}
"rf.top"() ({
  %v1 = "rf.e"() : () -> (i1) loc("op1")
}) : () -> () loc("op0")
