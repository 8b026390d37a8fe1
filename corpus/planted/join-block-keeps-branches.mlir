// shows snapshot/ir-successor
rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.converter {i1 = []}
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "convert-region"
  }
  rollfuzz.pattern attributes {root = "rf.br"} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
  "rf.br"()[^b2] : () -> () loc("op1")
^b2(%b2_0: i1):
  "rf.ret"() : () -> () loc("op2")
}) : () -> () loc("op0")
