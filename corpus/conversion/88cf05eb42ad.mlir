rollfuzz.case version 1 {
  rollfuzz.converter {i64 = [f32]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert-region" {types = [i64], values = ["operand 1"], index = 4}
    rollfuzz.do "forward"
    rollfuzz.do "replace-with-new" {on = "parent 0", op = "rf.e", values = ["operand 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  "rf.b"() ({
  ^b2(%b2_0: i64):
    "rf.a"(%b2_0, %b1_0) : (i64, i64) -> () loc("op2")
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
