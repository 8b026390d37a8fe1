// shows reference/adaptor
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.converter {f32 = [index]}
  rollfuzz.pattern attributes {root = "rf.b"} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "modify-properties"
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  "rf.b"(%b1_0) : (f32) -> () loc("op1")
}) : () -> () loc("op0")
