rollfuzz.case version 1 attributes {mode = "analysis", keep_casts, reconcile, misuse, no_rollback, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {index = [i1]}
  rollfuzz.converter
  rollfuzz.fallback {dialect = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0, rehearse = 9} {
    rollfuzz.do "create" {op = "rf.e", types = [index, i1, index, i1, i1, index, index], values = ["new 0", "scope 0"], index = 548}
    rollfuzz.do "create" {op = "rf.e", state = 1, types = [i1], values = ["operand 0"]}
    rollfuzz.do "create" {op = "rf.e", state = 1, types = [i1], values = ["new 2"]}
    rollfuzz.do "create" {op = "rf.e", state = 1, types = [i1], values = ["operand 1"], index = 568}
    rollfuzz.do "create" {op = "rf.b", state = 1, types = [index], values = ["new 3"], index = 2}
    rollfuzz.do "clone-region" {at = "other 1"}
    rollfuzz.do "modify-location" {index = 9}
    rollfuzz.do "modify-operands" {values = ["operand 0", "scope 0", "operand 0", "new 1"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i1, %b1_2: i1):
  %v1:5 = "rf.d"(%b1_2) ({
    "rf.br"()[^b3] : () -> () loc("op2")
  ^b3(%b3_0: i1):
    "rf.ret"() : () -> () loc("op3")
  }) : (i1) -> (i1, i1, i1, index, index) loc("op1")
  %v4:2 = "rf.d"(%v1#0, %v1#0, %v1#0) <{state = 1}> ({
  ^b4(%b4_0: index):
  }) : (i1, i1, i1) -> (index, i1) loc("op4")
  %v5 = "rf.a"(%v4#1, %v4#0) : (i1, index) -> (index) loc("op5")
  "rf.br"()[^b5] : () -> () loc("op6")
^b5(%b5_0: index):
  "rf.br"()[^b6] : () -> () loc("op7")
^b6(%b6_0: i1):
  "rf.ret"() : () -> () loc("op8")
}) : () -> () loc("op0")
