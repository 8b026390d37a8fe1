// known on 19: listener/missing-block-erased/inside-erased-op
// Erasing an op tells the listener of the ops inside it. It says nothing of
// their blocks.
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
