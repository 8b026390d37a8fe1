// shows sanity/assertion/operation-destroyed-but-still-has-uses
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i64 = [i32]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.e"() : () -> (i64) loc("op1")
  "rf.a"(%v1) : (i64) -> () loc("op2")
  "rf.a"() : () -> () loc("op3")
}) : () -> () loc("op0")
