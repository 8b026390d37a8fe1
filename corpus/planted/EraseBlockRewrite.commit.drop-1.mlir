// shows listener/missing-block-erased
rollfuzz.case version 1 attributes {listener, twin = "no-rollback"} {
  rollfuzz.converter {i8 = [f32]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.b"() ({
  ^b2(%b2_0: i8):
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
