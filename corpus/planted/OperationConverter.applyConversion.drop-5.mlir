// shows outcome/marker-left
rollfuzz.case version 1 attributes {keep_casts} {
  rollfuzz.converter {f32 = [i64]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (f32) loc("op1")
  "rf.c"(%v1) : (f32) -> () loc("op2")
}) : () -> () loc("op0")
