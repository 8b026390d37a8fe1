// shows sanity/hang/in-driver
rollfuzz.case version 1 {
  rollfuzz.legality "rf.c" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 2} {
    rollfuzz.do "convert-cloning-into-state" {op = "rf.c"}
  }
}
"rf.top"() ({
  "rf.b"() ({
    "rf.ret"() : () -> () loc("op2")
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
