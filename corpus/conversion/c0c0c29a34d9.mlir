rollfuzz.case version 1 attributes {twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {index = [index, index], style = "sparse"}
  rollfuzz.converter
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "erase-block" {index = 100}
    rollfuzz.do "convert-signature" {types = [i1], values = ["new 0", "new 0", "operand 3", "new 0"], index = 2}
    rollfuzz.do "modify-properties"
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
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "replace-uses" {values = ["operand 3", "operand 2", "piece 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [f32], values = ["new 0", "operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 1, benefit = 4, plain} {
    rollfuzz.do "modify-attribute" {on = "new 6", index = 6, cancel}
    rollfuzz.do "replace" {on = "new 1"}
    rollfuzz.do "modify-to-new-op" {op = "rf.e", state = 2, types = [f32]}
    rollfuzz.do "convert" {op = "rf.d", state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 5} {
    rollfuzz.do "modify-location" {on = "other 1", index = 20}
    rollfuzz.do "convert-region" {values = ["operand 0", "new 0"]}
    rollfuzz.do "create" {op = "rf.d", values = ["operand 0", "original 0", "operand 0"], index = 1}
    rollfuzz.do "fail"
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.ret", when = 0, converter = 1} {
    rollfuzz.do "move-block" {on = "new 0", index = 19}
    rollfuzz.do "convert" {op = "rf.d", index = 1}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i1, %b1_2: i1):
  %v1:5 = "rf.d"(%b1_2) ({
    "rf.br"()[^b3] : () -> () loc("op2")
  ^b3(%b3_0: i1):
    "rf.ret"(%b1_1) : (i1) -> () loc("op3")
  }) : (i1) -> (i1, i1, i1, index, index) loc("op1")
  %v4:2 = "rf.d"(%v1#0, %v1#0, %v1#0) <{state = 1}> ({
  ^b4(%b4_0: index):
  }) : (i1, i1, i1) -> (index, i1) loc("op4")
  %v5 = "rf.a"(%v4#1, %v4#0) : (i1, index) -> (index) loc("op5")
  %v6 = "rf.d"(%b1_0) ({
  ^b5(%b5_0: i1):
    "rf.ret"() : () -> () loc("op7")
  }) : (i1) -> (index) loc("op6")
  "rf.br"()[^b6] : () -> () loc("op8")
^b6(%b6_0: index):
  "rf.br"()[^b7] : () -> () loc("op9")
^b7(%b7_0: i1):
  "rf.ret"() : () -> () loc("op10")
}) : () -> () loc("op0")
