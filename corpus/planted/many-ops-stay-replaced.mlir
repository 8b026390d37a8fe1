// shows snapshot/replacedOps-left
rollfuzz.case version 1 {
  rollfuzz.converter {i1 = [i1, i1]}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "erase-block"
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  "rf.c"() : () -> () loc("op1")
  "rf.b"(%b1_0) : (i1) -> () loc("op2")
  "rf.a"() : () -> () loc("op3")
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
