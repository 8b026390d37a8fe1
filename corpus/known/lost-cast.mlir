// known on 22: snapshot/mapping-lost/cast-overwrote-cast
// A symptom of lost-replacement. A value has one slot for a cached cast, which
// a second cast overwrites. Undoing the second erases the slot, so the first is
// built again.
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.converter {i32 = [i8]}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {converter = 0} {
  }
}
"rf.top"() ({
  %v1 = "rf.b"() : () -> (i32) loc("op1")
  "rf.a"(%v1) : (i32) -> () loc("op2")
}) : () -> () loc("op0")
