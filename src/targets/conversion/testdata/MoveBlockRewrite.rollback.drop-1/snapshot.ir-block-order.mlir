// seen as snapshot/ir-block-order
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.graph"} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
  "rf.graph"() ({
  ^b2:
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
