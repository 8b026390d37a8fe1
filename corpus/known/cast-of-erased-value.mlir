// known on 19, 22: reference/output/cast-overwrote-erasure
// A symptom of lost-replacement. An erased value is marked by an empty entry,
// which a cast of that value overwrites. The commit takes the cast for a
// replacement, and builds a cycle where it should build a cast from nothing. 19
// has this too.
rollfuzz.case version 1 {
  rollfuzz.converter {f32 = [i8]}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.b"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "replace-with-new"
  }
}
"rf.top"() ({
  %v1 = "rf.b"() : () -> (f32) loc("op1")
  "rf.a"(%v1) : (f32) -> () loc("op2")
}) : () -> () loc("op0")
