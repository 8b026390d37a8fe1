// shows reference/mapping
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
}
"rf.top"() ({
  %v1 = "rf.b"() : () -> (index) loc("op1")
}) : () -> () loc("op0")
