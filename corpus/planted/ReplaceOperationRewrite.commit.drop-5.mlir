// shows reference/output-null-operand
rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.converter {i32 = []}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "forward"
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  %v1 = "rf.a"(%b1_0) : (i32) -> (f32) loc("op1")
  %v2 = "rf.a"(%v1) : (f32) -> (f32) loc("op2")
  "rf.c"(%v2) : (f32) -> () loc("op3")
}) : () -> () loc("op0")
