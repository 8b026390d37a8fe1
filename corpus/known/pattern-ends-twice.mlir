// known on 22: listener/pattern-ends-twice/illegal-result
rollfuzz.case version 1 attributes {listener} {
  rollfuzz.pattern attributes {root = "rf.br"} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
  "rf.br"()[^b2] : () -> () loc("op1")
^b2:
  "rf.ret"() : () -> () loc("op2")
}) : () -> () loc("op0")
