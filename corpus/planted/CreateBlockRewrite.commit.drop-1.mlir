// shows listener/missing-block-inserted
rollfuzz.case version 1 attributes {listener, twin = "reuse"} {
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "convert"
    rollfuzz.do "create" {at = "parent 0", op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "create-block"
    rollfuzz.do "replace-with-new" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.graph"() ({
    "rf.ret"() <{state = 1}> : () -> () loc("op2")
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
