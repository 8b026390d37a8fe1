// shows dangling/mapping
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert-signature" {types = [i1]}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i64, %b1_2: i64):
  "rf.a"() : () -> () loc("op1")
}) : () -> () loc("op0")
