// shows materialization/original-type
rollfuzz.case version 1 {
  rollfuzz.converter {i32 = [i1]}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  "rf.a"(%b1_0) : (i32) -> () loc("op1")
}) : () -> () loc("op0")
