// known on 22: outcome/ir-block-order
// planted: MoveBlockRewrite.rollback.drop-1
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.a"() ({
    "rf.ret"() : () -> () loc("op2")
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
