rollfuzz.case version 1 attributes {mode = "full"} {
  rollfuzz.converter
  rollfuzz.converter {i1 = [i1, i1]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "merge-blocks" {on = "new 0", values = ["new 0"], index = 6}
    rollfuzz.do "split-block"
    rollfuzz.do "clone-region" {on = "def 0"}
    rollfuzz.do "convert-region" {on = "new 0", types = [i1], values = ["operand 2", "new 0", "scope 0", "scope 0"], index = 3}
    rollfuzz.do "modify-successor" {on = "user 0", state = 2, index = 2}
    rollfuzz.do "clone-region" {at = "new 1"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1} {
    rollfuzz.do "clone" {at = "new 0"}
    rollfuzz.do "clone-region" {at = "def 1", index = 1}
    rollfuzz.do "modify-operands" {on = "user 0", state = 3, values = ["argument 0"]}
    rollfuzz.do "replace" {values = ["operand 0", "operand 3", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "replace-uses" {at = "inner 0", values = ["scope 0", "new 2", "piece 1", "operand 1"]}
    rollfuzz.do "create-block" {types = [i1]}
    rollfuzz.do "convert" {op = "rf.b", index = 23}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  "rf.b"() <{state = 1}> ({
  ^b2(%b2_0: i1, %b2_1: i1):
    %v2:7 = "rf.a"(%b1_0, %b2_0, %b2_1, %b2_1, %b2_0) ({
    ^b3(%b3_0: i1):
      "rf.ret"() : () -> () loc("op3")
    }) : (i1, i1, i1, i1, i1) -> (i1, i1, i1, i1, i1, i1, i1) loc("op2")
    %v4 = "rf.a"(%b1_0) ({
    ^b4(%b4_0: i1):
      %v5 = "rf.b"(%b1_0) {note = 3} : (i1) -> (i1) loc("op5")
    }) : (i1) -> (i1) loc("op4")
    "rf.ret"() : () -> () loc("op6")
  }) : () -> () loc("op1")
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
