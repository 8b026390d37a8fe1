// shows reference/output-op
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.fallback {others = "illegal"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "modify-two" {at = "user 0"}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() <{state = 2}> : () -> (index) loc("op1")
  "rf.b"(%v1) : (index) -> () loc("op2")
  "rf.ret"() : () -> () loc("op3")
}) : () -> () loc("op0")
