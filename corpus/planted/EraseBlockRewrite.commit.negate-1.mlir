// shows sanity/null-deref/in-commit-of-erase-block
rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter {f32 = [i64]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.a"() ({
  ^b2(%b2_0: f32):
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
