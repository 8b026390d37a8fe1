// known on 19, 22: sanity/crash/cloned-argument-in-use
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "clone-region" {on = "other 0", at = "def 0"}
  }
}
"rf.top"() ({
  "rf.b"() : () -> () loc("op1")
  "rf.e"() ({
    "rf.br"()[^b4] : () -> () loc("op3")
  ^b3:
    "rf.a"(%b4_0) : (index) -> () loc("op4")
    "rf.br"()[^b3] : () -> () loc("op5")
  ^b4(%b4_0: index):
    "rf.br"()[^b3] : () -> () loc("op6")
  }) : () -> () loc("op2")
}) : () -> () loc("op0")
