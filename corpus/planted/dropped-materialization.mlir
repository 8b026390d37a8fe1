// shows reference/output-null-operand
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter
  rollfuzz.converter {i64 = [i8]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
  %v1 = "rf.d"() : () -> (i64) loc("op1")
  %v2 = "rf.a"(%v1) <{state = 1}> : (i64) -> (i64) loc("op2")
  "rf.a"(%v2) : (i64) -> () loc("op3")
}) : () -> () loc("op0")
