// known on 19, 22: sanity/crash/detached-root-replaced
rollfuzz.case version 1 attributes {detached, twin = "heap"} {
  rollfuzz.pattern attributes {root = "rf.top"} {
    rollfuzz.do "replace"
  }
}
"rf.top"() ({
}) : () -> () loc("op0")
