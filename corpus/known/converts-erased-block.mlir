// known on 19: sanity/assertion/attempting-to-insert-into-a-region-within-a-replaced-erased/by-the-legalizer
// The legalizer converts the signature of each block that a pattern has moved.
// It does so even inside an op that the pattern went on to erase, and trips its
// own assertion.
rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.converter {i1 = [f32], f32 = [i1]}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert"
    rollfuzz.do "erase" {on = "new 0"}
  }
}
"rf.top"() ({
  "rf.a"() ({
  ^b2(%b2_0: i1):
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
