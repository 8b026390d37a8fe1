rollfuzz.case version 1 attributes {mode = "analysis", twin = "heap"} {
  rollfuzz.legality "rf.top" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.top"} {
    rollfuzz.do "convert"
    rollfuzz.do "clone" {on = "new 0"}
  }
}
"rf.top"() <{state = 1}> ({
}) : () -> () loc("op0")
