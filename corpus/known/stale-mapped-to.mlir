// known on 22: snapshot/mappedTo-left/never-undone
rollfuzz.case version 1 {
  rollfuzz.converter {index = [index, index]}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  "rf.b"(%b1_0) : (index) -> () loc("op1")
}) : () -> () loc("op0")
