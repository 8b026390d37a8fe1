// known on 22: skipped-twin/other-attempts/constant-of-outer-fold
rollfuzz.case version 1 attributes {folding = "after-patterns", twin = "skipped"} {
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.const", rehearse = 0} {
    rollfuzz.do "convert"
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "create"
  }
  rollfuzz.pattern attributes {root = "rf.const"} {
  }
}
"rf.top"() ({
  %v1:2 = "rf.b"() <{fold = "constant-1"}> : () -> (i8, i32) loc("op1")
}) : () -> () loc("op0")
