// shows listener/missing-op-inserted
rollfuzz.case version 1 attributes {listener, twin = "skipped"} {
  rollfuzz.converter {f32 = [i64]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.a"() ({
  ^b2(%b2_0: f32):
    %v2 = "rf.const"() : () -> (f32) loc("op2")
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
