// shows snapshot/ir-properties
rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "modify-two" {at = "def 0"}
  }
}
"rf.top"() ({
  %v1 = "rf.c"() <{fold = "operands"}> ({
  }) : () -> (index) loc("op1")
  "rf.b"(%v1) : (index) -> () loc("op2")
}) : () -> () loc("op0")
