// known on 19: sanity/crash/cast-in-detached-region
// A signature conversion builds its casts with a builder that takes its context
// from the block's parent op. A block in an `OperationState` has none.
rollfuzz.case version 1 {
  rollfuzz.converter {i8 = []}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert-moving-into-state" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.a"() ({
  ^b2(%b2_0: i8):
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
