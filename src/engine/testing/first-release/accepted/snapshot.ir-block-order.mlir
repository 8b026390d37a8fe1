// known on 22: snapshot/ir-block-order
// planted: MoveBlockRewrite.rollback.drop-1
rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "flatten-region"
  }
}
"rf.top"() ({
  "rf.a"() ({
  ^b2:
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
