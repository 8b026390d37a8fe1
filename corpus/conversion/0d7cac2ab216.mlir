rollfuzz.case version 1 attributes {folding = "after-patterns", listener, keep_casts, twin = "no-rollback"} {
  rollfuzz.converter {i8 = [index], style = "sparse", keeps_odd}
  rollfuzz.converter {i8 = [i8, i8]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "legalize-region" {index = 3}
    rollfuzz.do "create" {at = "parent 0", op = "rf.e", types = [i8]}
    rollfuzz.do "modify-operands" {fold = "in-place", values = ["operand 0", "scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1, asks, rehearse = 3} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "replace" {values = ["argument 0", "piece 0", "piece 4"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1} {
    rollfuzz.do "forward"
    rollfuzz.do "forward" {index = 2}
    rollfuzz.do "forward" {index = 2}
    rollfuzz.do "forward"
    rollfuzz.do "inline-block" {on = "parent 0", values = ["scope 0"], index = 341}
    rollfuzz.do "split-block"
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 1, values = ["piece 3", "new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 3} {
    rollfuzz.do "modify-operands" {on = "other 10", values = ["original 1", "argument 1"]}
    rollfuzz.do "convert" {op = "rf.e", state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, asks} {
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 1, benefit = 2, converter = 0} {
    rollfuzz.do "replace" {on = "new 2", values = ["new-value 0", "argument 0"]}
    rollfuzz.do "replace" {on = "other 11"}
    rollfuzz.do "replace" {values = ["argument 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.a", rehearse = 0} {
    rollfuzz.do "convert-region" {on = "parent 0", types = [i8, i8], values = ["scope 0"]}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.a"(%b1_0) ({
  ^b2(%b2_0: i8, %b2_1: i8):
    "rf.br"()[^b3] <{state = 3}> : () -> () loc("op2")
  ^b3(%b3_0: i8, %b3_1: i8, %b3_2: i8, %b3_3: i8):
    %v3:2 = "rf.b"(%b3_1) <{fold = "in-place", state = 2}> ({
    ^b4(%b4_0: i8):
      "rf.br"()[^b5] : () -> () loc("op4")
    ^b5(%b5_0: i8, %b5_1: i8):
      "rf.ret"() : () -> () loc("op5")
    }) : (i8) -> (i8, i8) loc("op3")
    "rf.ret"() : () -> () loc("op6")
  }) : (i8) -> (i8) loc("op1")
  %v7:6 = "rf.e"(%v1, %v1, %b1_0, %v1) <{fold = "constant-1"}> : (i8, i8, i8, i8) -> (i8, i8, i8, i8, i8, i8) loc("op7")
  "rf.ret"() <{state = 3}> : () -> () loc("op8")
}) : () -> () loc("op0")
