// known on 19, 22, not 23: sanity/crash/orphaned-block-moves-back
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert-moving-into-state"
  }
}
"rf.top"() ({
  "rf.b"() ({
  ^b2:
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
