// known on 22: listener/missing-op-modified/without-rollback
rollfuzz.case version 1 attributes {listener, no_rollback} {
  rollfuzz.legality "rf.b" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace-uses" {values = ["argument 0", "argument 1"]}
    rollfuzz.do "erase"
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i32):
  "rf.a"() : () -> () loc("op1")
  "rf.b"(%b1_0) : (i32) -> () loc("op2")
}) : () -> () loc("op0")
