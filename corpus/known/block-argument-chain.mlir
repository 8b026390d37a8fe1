// known on 19: snapshot/mapping-left/argument-was-already-mapped
// Replacing an argument that is already mapped writes an entry at the end of
// its chain. The undo erases the entry at the start, and leaves one that names
// freed IR.
rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.converter {index = [i1]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 1} {
    rollfuzz.do "merge-blocks" {values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  "rf.br"()[^b2] : () -> () loc("op1")
^b2(%b2_0: index):
  "rf.b"(%b2_0) : (index) -> () loc("op2")
  "rf.ret"() : () -> () loc("op3")
}) : () -> () loc("op0")
