// known on 22: snapshot/mappedTo-left/never-undone
// A symptom of mapped-to-reuse. The entry is left, before any address is
// reused.
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.e"} {
    rollfuzz.do "replace-with-new" {types = [i1]}
  }
}
"rf.top"() ({
  %v1 = "rf.e"() : () -> (f32) loc("op1")
}) : () -> () loc("op0")
