// seen as snapshot/ir-operand
rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter {f32 = "fails"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "modify-to-new-op" {types = [i1]}
  }
}
"rf.top"() ({
  %v1 = "rf.b"() : () -> (i1) loc("op1")
  %v2 = "rf.b"(%v1) : (i1) -> (f32) loc("op2")
}) : () -> () loc("op0")
