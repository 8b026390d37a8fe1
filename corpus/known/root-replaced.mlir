// known on 19, 22: sanity/crash/detached-root-replaced
// No bug, but misuse. A pattern replaces a top-level op that is in no block,
// which the caller still holds. 19 and 22 crash, and 23 ends in a fatal error
// of its own.
rollfuzz.case version 1 attributes {detached, twin = "heap"} {
  rollfuzz.pattern attributes {root = "rf.top"} {
    rollfuzz.do "replace"
  }
}
"rf.top"() ({
}) : () -> () loc("op0")
