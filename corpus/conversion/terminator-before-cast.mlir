rollfuzz.case version 1 attributes {no_rollback, twin = "reuse"} {
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "clone"
    rollfuzz.do "convert-signature" {values = ["new 0"], index = 24}
    rollfuzz.do "modify-location"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "clone"
    rollfuzz.do "modify-location"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "move-after" {on = "other 5"}
    rollfuzz.do "modify-location"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "forward"
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  %v1 = "rf.a"(%b1_0) ({
  ^b2(%b2_0: index):
    "rf.a"(%b2_0) : (index) -> () loc("op2")
    "rf.br"()[^b3] : () -> () loc("op3")
  ^b3:
    "rf.e"() : () -> () loc("op4")
    "rf.br"()[^b4] : () -> () loc("op5")
  ^b4:
    "rf.ret"() : () -> () loc("op6")
  }) : (index) -> (i64) loc("op1")
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
