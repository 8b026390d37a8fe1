// shows sanity/assertion/pattern-produced-ir-that-could-not-be-legalized
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.pattern attributes {root = "rf.br"} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
  "rf.br"()[^b2] : () -> () loc("op1")
^b2:
  "rf.ret"() : () -> () loc("op2")
}) : () -> () loc("op0")
