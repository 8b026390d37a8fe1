// seen as sanity/use-after-free/in-undo-of-create-op
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.pattern attributes {root = "rf.top"} {
    rollfuzz.do "clone"
  }
}
"rf.top"() ({
^b1:
}) : () -> () loc("op0")
