// known on 22: snapshot/mappedTo-left/never-undone
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.converter {i64 = [i8]}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  "rf.a"(%b1_0) : (i64) -> () loc("op1")
}) : () -> () loc("op0")
