// seen as sanity/assertion/rewrite-was-neither-rolled-back-nor-committed-cleaned-up
rollfuzz.case version 1 {
  rollfuzz.converter {index = [i8]}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
}
"rf.top"() ({
  "rf.a"() ({
  ^b2(%b2_0: index):
  }) : () -> () loc("op1")
  "rf.br"()[^b3] : () -> () loc("op2")
^b3:
  "rf.ret"() : () -> () loc("op3")
}) : () -> () loc("op0")
