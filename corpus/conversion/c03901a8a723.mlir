rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i8 = [f32]}
  rollfuzz.converter {f32 = [i8]}
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "replace-with-new" {values = ["operand 0", "original 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  "rf.d"(%b1_0) : (f32) -> () loc("op1")
}) : () -> () loc("op0")
