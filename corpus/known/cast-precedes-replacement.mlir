// known on 22: reference/output/cast-precedes-replacement
rollfuzz.case version 1 {
  rollfuzz.converter {index = [i32]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert-signature" {values = ["operand 0"], index = 4}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: index):
  "rf.d"(%b1_1, %b1_0) : (index, index) -> () loc("op1")
}) : () -> () loc("op0")
