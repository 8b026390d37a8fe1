// known on 19: reference/output/argument-in-legal-op
// The driver looks for a live user of a converted block argument, and passes
// over those inside a recursively legal op. They are left with a null operand.
rollfuzz.case version 1 {
  rollfuzz.converter {i64 = [i32, i32]}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.b"() ({
  ^b2(%b2_0: i64):
    "rf.e"(%b2_0) : (i64) -> () loc("op2")
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
