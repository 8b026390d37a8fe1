// shows materialization/converter
rollfuzz.case version 1 {
  rollfuzz.converter
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert-signature" {types = [i8], converter = 1}
    rollfuzz.do "convert"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  "rf.a"(%b1_0) : (i32) -> () loc("op1")
}) : () -> () loc("op0")
