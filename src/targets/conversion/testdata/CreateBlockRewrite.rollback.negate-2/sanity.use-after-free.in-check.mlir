// seen as sanity/use-after-free/in-check
rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "split-block"
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
}) : () -> () loc("op0")
