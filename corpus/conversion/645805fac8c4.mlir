rollfuzz.case version 1 attributes {detached, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter
  rollfuzz.converter {index = [i64, index]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state", recursive = "without-note"}
  rollfuzz.legality "rf.e" {is = "by-types"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i64], values = ["piece 2"]}
  }
  rollfuzz.pattern attributes {converter = 1} {
    rollfuzz.do "convert-signature" {on = "def 0", types = [i64], values = ["operand 0", "scope 0"]}
    rollfuzz.do "replace" {on = "other 0", values = ["scope 2", "scope 3"]}
    rollfuzz.do "convert-region" {types = [i64, index], values = ["operand 6", "new 0"], index = 452}
    rollfuzz.do "modify-operands" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "move-block" {index = 2}
    rollfuzz.do "replace-with-new" {state = 1, types = [index, i64]}
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 2, converter = 1, rehearse = 4} {
    rollfuzz.do "remap" {at = "parent 0", values = ["new 2"]}
    rollfuzz.do "convert-signature" {on = "inner 0", types = [index], values = ["new-value 1", "new 0"], index = 305}
    rollfuzz.do "forward" {index = 187}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i64):
  %v1 = "rf.a"(%b1_1, %b1_0) : (i64, i64) -> (i64) loc("op1")
  %v2 = "rf.b"(%b1_1, %v1, %b1_1, %b1_1) : (i64, i64, i64, i64) -> (index) loc("op2")
  %v3 = "rf.a"(%b1_1, %v1, %b1_1) ({
    "rf.br"()[^b3, ^b4] : () -> () loc("op4")
  ^b3(%b3_0: i64, %b3_1: i64, %b3_2: i64):
    "rf.ret"() : () -> () loc("op5")
  ^b4:
    "rf.ret"() : () -> () loc("op6")
  }) : (i64, i64, i64) -> (i64) loc("op3")
  "rf.br"()[^b5] : () -> () loc("op7")
^b5(%b5_0: index, %b5_1: index, %b5_2: index):
  "rf.br"()[^b5] <{state = 3}> : () -> () loc("op8")
}) : () -> () loc("op0")
