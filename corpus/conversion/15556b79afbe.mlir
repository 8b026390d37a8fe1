rollfuzz.case version 1 attributes {keep_casts} {
  rollfuzz.converter {i1 = [index, index, i1]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state", recursive = "without-note"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {benefit = 2, converter = 0, generates = "rf.c"} {
    rollfuzz.do "modify-properties" {on = "def 2"}
    rollfuzz.do "create" {op = "rf.d", types = [i1], values = ["new 0", "operand 0", "scope 0"], index = 3}
    rollfuzz.do "modify-operands" {values = ["operand 0", "new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2} {
    rollfuzz.do "clone-region" {at = "user 0", index = 14}
    rollfuzz.do "replace-uses" {at = "new 0"}
    rollfuzz.do "convert" {op = "rf.graph"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i1, %b1_2: i1, %b1_3: index):
  %v1 = "rf.e"(%b1_1) : (i1) -> (i64) loc("op1")
  "rf.a"(%b1_2, %b1_2, %v1) : (i1, i1, i64) -> () loc("op2")
  "rf.br"()[^b2, ^b3] : () -> () loc("op3")
^b2(%b2_0: index, %b2_1: index, %b2_2: index, %b2_3: index):
  "rf.ret"(%b2_0) <{state = 1}> : (index) -> () loc("op4")
^b3(%b3_0: index):
  "rf.br"()[^b3] : () -> () loc("op5")
}) : () -> () loc("op0")
