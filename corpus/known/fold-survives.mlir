// known on 19: snapshot/ir-properties/folded-in-place
// An in-place fold is not logged as a rewrite. No rollback undoes it.
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1 = "rf.b"(%b1_0) : (f32) -> (i64) loc("op1")
  "rf.a"(%v1) <{fold = "in-place"}> : (i64) -> () loc("op2")
}) : () -> () loc("op0")
