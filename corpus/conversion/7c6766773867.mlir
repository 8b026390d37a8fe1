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
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1, generates = "rf.e", also_generates = "rf.b"} {
    rollfuzz.do "modify-to-new-op" {on = "new 0", op = "rf.d", types = [index, i32]}
    rollfuzz.do "modify-properties" {on = "other 3"}
    rollfuzz.do "replace-uses" {values = ["scope 1", "operand 2", "operand 1"]}
    rollfuzz.do "merge-blocks" {values = ["new 2"], index = 1}
    rollfuzz.do "inline-block" {at = "other 1", values = ["new 0"], index = 17}
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [index]}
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
^b1(%b1_0: i32, %b1_1: i32):
  %v1 = "rf.a"(%b1_0) {note = 3} : (i32) -> (index) loc("op1")
  %v2:7 = "rf.b"(%b1_1, %b1_1, %b1_0, %b1_1) : (i32, i32, i32, i32) -> (i32, i32, i32, index, index, i32, index) loc("op2")
  %v3 = "rf.e"() : () -> (i32) loc("op3")
  %v4 = "rf.a"() : () -> (index) loc("op4")
  %v5 = "rf.b"(%v4, %v4, %v3, %v4) : (index, index, i32, index) -> (i32) loc("op5")
  %v6:2 = "rf.d"(%v3) : (i32) -> (index, index) loc("op6")
  "rf.br"()[^b2] : () -> () loc("op7")
^b2(%b2_0: index, %b2_1: index):
  %v8:8 = "rf.b"(%v3, %v2#3, %b2_1) : (i32, index, index) -> (index, index, i32, i32, i32, index, index, index) loc("op8")
  "rf.ret"(%v8#3) : (i32) -> () loc("op9")
}) : () -> () loc("op0")
