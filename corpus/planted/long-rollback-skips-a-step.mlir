// shows outcome/ir-op-order
rollfuzz.case version 1 {
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 0} {
    rollfuzz.do "convert" {op = "rf.b"}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, recursive} {
    rollfuzz.do "create"
    rollfuzz.do "modify-operands"
  }
}
"rf.top"() ({
  "rf.b"() : () -> () loc("op1")
  "rf.a"() : () -> () loc("op2")
  "rf.a"() : () -> () loc("op3")
}) : () -> () loc("op0")
