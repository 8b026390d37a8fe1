// shows outcome/status
rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace-multiple" {values = ["scope 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  %v1 = "rf.a"() : () -> (f32) loc("op1")
  "rf.c"(%v1) : (f32) -> () loc("op2")
}) : () -> () loc("op0")
