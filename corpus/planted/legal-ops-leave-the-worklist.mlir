// shows legalizer/op-passed-over
rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state", veto_parent}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.b"() ({
    "rf.ret"() : () -> () loc("op2")
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
