// known on 19: sanity/crash/erased-block-replaces-again
// `eraseBlock` erases each op in the block, even one that is already replaced.
// Undoing that erases the first replacement from the mapping, and committing it
// unlinks the op twice.
rollfuzz.case version 1 {
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "erase-block"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (i8) loc("op1")
  "rf.b"(%v1) : (i8) -> () loc("op2")
}) : () -> () loc("op0")
