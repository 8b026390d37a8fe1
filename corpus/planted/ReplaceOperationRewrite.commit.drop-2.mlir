// shows reference/output-null-operand
rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  %v1 = "rf.b"(%b1_0) : (i32) -> (i32) loc("op1")
  "rf.e"(%v1) : (i32) -> () loc("op2")
}) : () -> () loc("op0")
