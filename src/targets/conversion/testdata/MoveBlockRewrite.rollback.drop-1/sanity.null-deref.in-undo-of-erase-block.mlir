// seen as sanity/null-deref/in-undo-of-erase-block
rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.converter {f32 = [i1]}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "legalize-region"
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
  "rf.a"() ({
  ^b2(%b2_0: f32):
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
