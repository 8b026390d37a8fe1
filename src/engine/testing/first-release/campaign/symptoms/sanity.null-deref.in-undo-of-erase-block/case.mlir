rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert-signature" {index = 216}
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
  "rf.a"() ({
  ^b2(%b2_0: i64, %b2_1: i64):
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
