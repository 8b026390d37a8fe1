// shows reuse-twin/status
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.fallback {others = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern {
    rollfuzz.do "convert"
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
