rollfuzz.case version 1 attributes {listener, keep_casts, reconcile, twin = "skipped"} {
  rollfuzz.converter {i1 = [f32], style = "sparse"}
  rollfuzz.converter {i1 = [index], index = [i1]}
  rollfuzz.converter {i1 = [], index = [index, i1]}
  rollfuzz.fallback {dialect = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "create" {at = "parent 2", op = "rf.c", types = [index], values = ["scope 0", "piece 0", "operand 0", "piece 0"], index = 562}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 383}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0, generates = "rf.c", rehearse = 4} {
    rollfuzz.do "convert-signature" {on = "other 8", types = [index], values = ["argument 0"]}
    rollfuzz.do "clone-region" {at = "inner 2", index = 74}
    rollfuzz.do "create" {at = "new 1", op = "rf.b", types = [i1], values = ["piece 1", "operand 2"], index = 6}
    rollfuzz.do "replace-with-new" {op = "rf.const", types = [index, index], values = ["scope 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 1} {
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 3}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.b", types = [i1, index], values = ["operand 0", "original 0"]}
    rollfuzz.do "create" {at = "user 0", op = "rf.e", types = [i1], values = ["new-value 1", "scope 2"]}
    rollfuzz.do "convert" {op = "rf.d", index = 3}
    rollfuzz.do "split-block"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 2} {
    rollfuzz.do "convert-signature" {types = [i1, index], values = ["scope 1"], index = 11}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  "rf.br"()[^b2, ^b7] : () -> () loc("op1")
^b2(%b2_0: i1, %b2_1: index, %b2_2: index):
  %v2 = "rf.b"(%b2_0, %b2_2) ({
  ^b3:
  }) : (i1, index) -> (index) loc("op2")
  %v3 = "rf.d"() ({
  ^b4(%b4_0: index, %b4_1: index):
    "rf.br"()[^b5] : () -> () loc("op4")
  ^b5(%b5_0: i1, %b5_1: i1):
    %v5 = "rf.d"(%v2) : (index) -> (index) loc("op5")
    "rf.ret"(%v5) <{state = 2}> : (index) -> () loc("op6")
  }) : () -> (f32) loc("op3")
  "rf.br"()[^b6] : () -> () loc("op7")
^b6(%b6_0: index, %b6_1: index):
  "rf.br"()[^b6] : () -> () loc("op8")
^b7(%b7_0: i1):
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
