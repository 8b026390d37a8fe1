rollfuzz.case version 1 attributes {listener, keep_casts, reconcile, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i8 = [i8, i8]}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-state", veto_note}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types", recursive = "always", veto_note}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "legalize-region" {on = "def 0", index = 134}
    rollfuzz.do "merge-blocks" {values = ["new 1", "scope 0", "operand 1", "new 0"], index = 240}
    rollfuzz.do "replace" {on = "inner 0", values = ["operand 0", "operand 0"]}
    rollfuzz.do "convert-signature" {on = "user 0", types = [i8], values = ["new 1", "piece 1", "new 0"], index = 214}
    rollfuzz.do "create" {op = "rf.c", types = [i8, i8], values = ["new 0"]}
    rollfuzz.do "replace"
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [index], values = ["operand 0", "new 0"]}
  }
  rollfuzz.pattern attributes {benefit = 3, plain, rehearse = 4} {
    rollfuzz.do "modify-operands" {on = "inner 2", values = ["new 0"], cancel}
    rollfuzz.do "move-before" {at = "other 6"}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 3, converter = 1, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.d", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "clone"
    rollfuzz.do "convert-signature" {types = [i8], values = ["new 0", "new 0"], index = 1}
    rollfuzz.do "modify-operands" {values = ["operand 0"]}
    rollfuzz.do "merge-blocks" {values = ["operand 2", "new 0"]}
    rollfuzz.do "forward" {index = 2}
    rollfuzz.do "modify-successor" {on = "def 6", index = 3}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i8], values = ["operand 0", "new 1", "new 6"]}
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 2, converter = 1} {
    rollfuzz.do "modify-properties" {on = "parent 1"}
    rollfuzz.do "convert" {state = 2, index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i8):
  %v1 = "rf.e"(%b1_0) <{fold = "unbuildable"}> : (i8) -> (i8) loc("op1")
  "rf.br"()[^b3, ^b8] : () -> () loc("op2")
^b2(%b2_0: i8, %b2_1: index, %b2_2: i8, %b2_3: i8, %b2_4: index):
  "rf.br"()[^b2] : () -> () loc("op3")
^b3(%b3_0: i8, %b3_1: i8):
  %v4 = "rf.a"(%b1_1) <{state = 2}> ({
  ^b4(%b4_0: i8):
    "rf.br"()[^b5] : () -> () loc("op5")
  ^b5(%b5_0: i8, %b5_1: index, %b5_2: index, %b5_3: i8):
    "rf.br"()[^b6, ^b7] <{state = 2}> : () -> () loc("op6")
  ^b6(%b6_0: i8, %b6_1: i8, %b6_2: index, %b6_3: i8, %b6_4: i8, %b6_5: i8):
    "rf.ret"() : () -> () loc("op7")
  ^b7(%b7_0: i8):
    "rf.ret"() <{state = 3}> : () -> () loc("op8")
  }) : (i8) -> (i8) loc("op4")
  "rf.br"()[^b2] : () -> () loc("op9")
^b8(%b8_0: index, %b8_1: index):
  %v10 = "rf.a"(%b8_1) : (index) -> (i8) loc("op10")
  "rf.br"(%b8_1)[^b8] : (index) -> () loc("op11")
}) : () -> () loc("op0")
