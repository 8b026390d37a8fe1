// known on 22: snapshot/mapping-lost/cast-overwrote-cast
rollfuzz.case version 1 {
  rollfuzz.converter {index = []}
  rollfuzz.converter {index = [index, index]}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
}
"rf.top"() ({
  %v1 = "rf.b"() : () -> (index) loc("op1")
  "rf.b"(%v1) : (index) -> () loc("op2")
}) : () -> () loc("op0")
