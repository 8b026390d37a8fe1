// known on 22: snapshot/regionToConverter-left/never-undone
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.converter
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert-region"
  }
}
"rf.top"() ({
  "rf.ret"() : () -> () loc("op1")
}) : () -> () loc("op0")
