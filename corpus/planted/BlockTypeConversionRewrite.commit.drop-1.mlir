// shows listener/missing-op-modified
rollfuzz.case version 1 attributes {listener, twin = "skipped"} {
  rollfuzz.converter {f32 = [i64]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.a"() ({
    "rf.br"()[^b3] : () -> () loc("op2")
  ^b3(%b3_0: f32):
    "rf.ret"() : () -> () loc("op3")
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
