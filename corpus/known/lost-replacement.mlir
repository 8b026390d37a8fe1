// known on 22: snapshot/mapping-lost/cast-overwrote-replacement
rollfuzz.case version 1 {
  rollfuzz.converter {index = [index, index]}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  %v1 = "rf.d"(%b1_0) : (index) -> (index) loc("op1")
  "rf.b"(%v1) : (index) -> () loc("op2")
}) : () -> () loc("op0")
