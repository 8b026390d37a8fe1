// known on 22: snapshot/mapping-lost/cast-overwrote-cast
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
