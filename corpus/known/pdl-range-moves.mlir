// known on 22: sanity/crash/pdl-range-moves
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "modify-to-new-op" {types = [i8, i64]}
  }
  rollfuzz.pattern attributes {root = "rf.b", pdl = "ranges"} {
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  "rf.b"(%b1_0) : (index) -> () loc("op1")
}) : () -> () loc("op0")
