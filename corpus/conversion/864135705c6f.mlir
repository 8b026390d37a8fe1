rollfuzz.case version 1 {
  rollfuzz.converter {i64 = [index]}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "merge-blocks" {values = ["operand 0"]}
    rollfuzz.do "replace-uses" {values = ["argument 0", "operand 1"]}
    rollfuzz.do "erase"
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i8):
  "rf.graph"(%b1_0) : (i32) -> () loc("op1")
  "rf.br"()[^b2] : () -> () loc("op2")
^b2(%b2_0: i64):
  "rf.b"(%b1_1, %b2_0) : (i8, i64) -> () loc("op3")
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
