rollfuzz.case version 1 attributes {folding = "after-patterns", twin = "no-rollback"} {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {fold = "constant-1"}
  }
  rollfuzz.pattern attributes {root = "rf.const", rehearse = 1} {
    rollfuzz.do "erase"
  }
}
"rf.top"() ({
  %v1:2 = "rf.a"() : () -> (i64, i64) loc("op1")
}) : () -> () loc("op0")
