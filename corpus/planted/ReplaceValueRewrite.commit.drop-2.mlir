// shows reference/output-null-operand
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "convert-signature" {types = [i8]}
    rollfuzz.do "replace-with-new" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "replace"
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  "rf.b"(%b1_0) : (f32) -> () loc("op1")
  "rf.ret"() : () -> () loc("op2")
}) : () -> () loc("op0")
