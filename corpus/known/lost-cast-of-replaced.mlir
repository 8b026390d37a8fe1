// known on 22: snapshot/mapping-lost/replacement-overwrote-cast
rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.converter {index = [f32]}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "legalize-op" {on = "def 0"}
  }
}
"rf.top"() ({
  %v1 = "rf.b"() : () -> (index) loc("op1")
  "rf.b"(%v1) : (index) -> () loc("op2")
}) : () -> () loc("op0")
