// known on 19, 22: snapshot/mapping-lost/replacement-overwrote-cast
// A symptom of lost-replacement. Replacing a value overwrites its cached cast.
// Undoing the replacement erases the slot. 19 has this too.
rollfuzz.case version 1 {
  rollfuzz.converter {index = [f32]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "replace-with-new" {on = "def 0", types = [index]}
  }
}
"rf.top"() ({
  %v1 = "rf.e"() : () -> (index) loc("op1")
  "rf.b"(%v1) : (index) -> () loc("op2")
}) : () -> () loc("op0")
