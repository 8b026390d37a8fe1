// shows listener/pattern-begin-and-end
rollfuzz.case version 1 attributes {listener, twin = "heap"} {
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "modify-two" {at = "user 0"}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() <{state = 2}> : () -> (index) loc("op1")
  "rf.b"(%v1) : (index) -> () loc("op2")
}) : () -> () loc("op0")
