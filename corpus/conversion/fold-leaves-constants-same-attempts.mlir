rollfuzz.case version 1 attributes {folding = "after-patterns", twin = "skipped"} {
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.c", rehearse = 1} {
    rollfuzz.do "create" {fold = "constant-1", types = [i8, i1]}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.const"} {
  }
  rollfuzz.pattern attributes {root = "rf.const"} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
  "rf.c"() : () -> () loc("op1")
}) : () -> () loc("op0")
