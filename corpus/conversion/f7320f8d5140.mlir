rollfuzz.case version 1 attributes {folding = "never"} {
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "fail"
    rollfuzz.do "create" {op = "rf.b", types = [i64, i1, i1], values = ["new 4"], index = 6}
    rollfuzz.do "replace" {values = ["operand 3", "operand 2", "new 0", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "fail"
    rollfuzz.do "inline-region" {at = "def 3"}
    rollfuzz.do "create" {at = "other 1", op = "rf.d", types = [i64], values = ["operand 2"], index = 2}
    rollfuzz.do "create" {op = "rf.e", state = 3, types = [i1, i64], values = ["new 5"], index = 3}
    rollfuzz.do "convert" {state = 2, index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  %v1 = "rf.c"(%b1_0, %b1_0, %b1_0, %b1_0) ({
  }) : (i1, i1, i1, i1) -> (i1) loc("op1")
  "rf.a"(%v1) ({
    %v3:2 = "rf.e"(%b1_0) ({
    ^b3(%b3_0: i1):
      "rf.ret"() <{state = 2}> : () -> () loc("op4")
    }) : (i1) -> (i1, i1) loc("op3")
  }) : (i1) -> () loc("op2")
  "rf.a"(%b1_0) : (i1) -> () loc("op5")
  "rf.ret"() : () -> () loc("op6")
}) : () -> () loc("op0")
