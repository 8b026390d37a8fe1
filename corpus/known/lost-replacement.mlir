// known on 22: snapshot/mapping-lost/cast-overwrote-replacement
rollfuzz.case version 1 attributes {keep_casts} {
  rollfuzz.converter {i32 = [i64]}
  rollfuzz.converter {i32 = [i8]}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  %v1 = "rf.a"(%b1_0) : (i32) -> (i32) loc("op1")
  "rf.b"(%v1) : (i32) -> () loc("op2")
}) : () -> () loc("op0")
