// seen as snapshot/ir-successor
rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.pattern attributes {root = "rf.br"} {
    rollfuzz.do "modify-to-new-op" {types = [index]}
  }
}
"rf.top"() ({
  "rf.br"()[^b2] : () -> () loc("op1")
^b2:
  "rf.ret"() : () -> () loc("op2")
}) : () -> () loc("op0")
