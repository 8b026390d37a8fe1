// shows outcome/ir-type
rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "modify-operands" {values = ["new 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  %v1 = "rf.b"(%b1_0) : (i32) -> (i32) loc("op1")
  "rf.a"() : () -> () loc("op2")
}) : () -> () loc("op0")
