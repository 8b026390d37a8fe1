// known on 19, 22: sanity/leaked-op/made-by-builder
// No bug, but misuse. A plain builder makes an op in a new block. The driver is
// never told of that op, so undoing the block leaks it.
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create-block-with-builder-op"
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
}) : () -> () loc("op0")
