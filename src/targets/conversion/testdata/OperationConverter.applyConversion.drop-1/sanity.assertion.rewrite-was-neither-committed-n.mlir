// seen as sanity/assertion/rewrite-was-neither-committed-nor-rolled-back
rollfuzz.case version 1 attributes {mode = "full", twin = "no-rollback"} {
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.graph"} {
    rollfuzz.do "modify-operands"
  }
}
"rf.top"() ({
  "rf.graph"() <{state = 1}> : () -> () loc("op1")
  "rf.a"() : () -> () loc("op2")
}) : () -> () loc("op0")
