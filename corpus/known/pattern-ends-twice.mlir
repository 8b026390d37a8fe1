// known on 19, 22: listener/pattern-ends-twice/illegal-result
rollfuzz.case version 1 attributes {listener, twin = "no-rollback"} {
  rollfuzz.pattern attributes {root = "rf.top"} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
}) : () -> () loc("op0")
