// known on 22: legalizer/op-not-owed/root-of-outer-fold
// A symptom of fold-leaves-constants. An op that is folded in place stays in
// the list of changed ops. If its pattern then calls `legalize`, the first
// pattern to succeed in there has the op legalized, while the op's own pattern
// is still running.
rollfuzz.case version 1 attributes {folding = "after-patterns"} {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace-with-new"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "legalize-region" {on = "other 0"}
  }
}
"rf.top"() ({
  "rf.a"() <{fold = "in-place"}> : () -> () loc("op1")
  "rf.a"() ({
    "rf.b"() : () -> () loc("op3")
  }) : () -> () loc("op2")
}) : () -> () loc("op0")
