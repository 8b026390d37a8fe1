// known on 19: listener/missing-block-erased/inside-erased-op
rollfuzz.case version 1 attributes {listener} {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace"
  }
}
"rf.top"() ({
  "rf.a"() ({
  ^b2:
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
