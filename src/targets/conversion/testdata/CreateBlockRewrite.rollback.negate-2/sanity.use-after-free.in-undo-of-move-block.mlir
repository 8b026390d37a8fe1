// seen as sanity/use-after-free/in-undo-of-move-block
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i8, i8]}
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
}) : () -> () loc("op0")
