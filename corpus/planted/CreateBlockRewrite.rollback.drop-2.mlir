// shows sanity/assertion/cannot-destroy-a-value-that-still-has-uses
rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "modify-to-new-block"
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
  "rf.c"() ({
    "rf.br"()[^b3] : () -> () loc("op3")
  ^b3:
    "rf.ret"() : () -> () loc("op4")
  }) : () -> () loc("op2")
}) : () -> () loc("op0")
