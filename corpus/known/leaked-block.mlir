// known on 19, 22: sanity/leaked-block/made-by-builder
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create-with-builder-block"
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
}) : () -> () loc("op0")
