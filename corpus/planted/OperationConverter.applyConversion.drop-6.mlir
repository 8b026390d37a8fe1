// shows outcome/status
rollfuzz.case version 1 {
  rollfuzz.converter {i1 = [i1, i1], target = "missing"}
  rollfuzz.legality "rf.a" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  "rf.b"(%b1_0) : (i1) -> () loc("op1")
}) : () -> () loc("op0")
