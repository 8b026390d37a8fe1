// known on 19, 22: sanity/leaked-op/made-by-builder
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create-block-with-builder-op"
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
}) : () -> () loc("op0")
