rollfuzz.case version 1 attributes {keep_casts} {
  rollfuzz.converter {i1 = [index, index, i1]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state", recursive = "without-note"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 3} {
    rollfuzz.do "split-block"
    rollfuzz.do "convert" {op = "rf.b", index = 3}
    rollfuzz.do "legalize-op" {on = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2} {
    rollfuzz.do "clone-region" {at = "user 0", index = 14}
    rollfuzz.do "replace-uses" {at = "new 0"}
    rollfuzz.do "convert" {op = "rf.graph"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i1, %b1_2: i1, %b1_3: index):
  "rf.a"(%b1_2, %b1_2) : (i1, i1) -> () loc("op1")
  "rf.br"()[^b2, ^b3] : () -> () loc("op2")
^b2(%b2_0: index, %b2_1: index, %b2_2: index, %b2_3: i1):
  "rf.ret"(%b2_0) <{state = 1}> : (index) -> () loc("op3")
^b3:
  %v4:2 = "rf.b"() : () -> (i64, i64) loc("op4")
  "rf.br"()[^b3] : () -> () loc("op5")
}) : () -> () loc("op0")
