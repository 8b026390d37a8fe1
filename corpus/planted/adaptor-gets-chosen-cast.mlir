// shows reference/adaptor
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.converter {i8 = [i32]}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-multiple" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
  }
}
"rf.top"() ({
  %v1 = "builtin.unrealized_conversion_cast"() : () -> (i8) loc("op1")
  %v2 = "rf.a"(%v1) : (i8) -> (i32) loc("op2")
  "rf.b"(%v2) : (i32) -> () loc("op3")
}) : () -> () loc("op0")
