// shows snapshot/appliedPatterns
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.pattern attributes {root = "rf.br"} {
  }
  rollfuzz.pattern attributes {root = "rf.br"} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
  "rf.br"()[^b2] : () -> () loc("op1")
^b2:
  "rf.ret"() : () -> () loc("op2")
}) : () -> () loc("op0")
