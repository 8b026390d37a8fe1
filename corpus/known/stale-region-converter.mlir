// known on 19, 22: snapshot/regionToConverter-left/never-undone
rollfuzz.case version 1 {
  rollfuzz.converter
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
  "rf.a"() ({
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
