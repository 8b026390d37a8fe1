// shows dangling/operand
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "create" {types = [i32]}
    rollfuzz.do "modify-operands" {values = ["new 0"]}
    rollfuzz.do "fail"
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  "rf.b"(%b1_0) : (i32) -> () loc("op1")
}) : () -> () loc("op0")
