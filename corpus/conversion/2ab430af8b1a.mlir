rollfuzz.case version 1 attributes {mode = "full", listener, twin = "reuse", reuse = "one-class", pass_over = 932} {
  rollfuzz.converter {f32 = [i64]}
  rollfuzz.converter {i64 = [index, i64], index = [i64]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "by-state", veto_note}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.graph", benefit = 2, converter = 0, generates = "rf.d", also_generates = "rf.e"} {
    rollfuzz.do "create" {op = "rf.d", types = [index], values = ["operand 0"], index = 4}
    rollfuzz.do "convert" {op = "rf.d", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 3} {
    rollfuzz.do "remap" {values = ["scope 2", "new 1", "new 2", "argument 1"]}
    rollfuzz.do "split-block" {state = 1}
    rollfuzz.do "clone-region" {on = "other 4", index = 2}
    rollfuzz.do "modify-properties" {on = "other 9", cancel}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i64, index], values = ["new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.graph", benefit = 4} {
    rollfuzz.do "create-or-fold" {at = "def 0", op = "rf.e", values = ["new 1", "operand 0", "piece 1"]}
    rollfuzz.do "replace-with-new" {on = "inner 0", op = "rf.e", types = [index], values = ["scope 1", "argument 0", "new-value 0", "operand 0"]}
    rollfuzz.do "modify-location" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, recursive, rehearse = 3} {
    rollfuzz.do "modify-properties"
    rollfuzz.do "convert" {op = "rf.graph", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.graph", recursive} {
    rollfuzz.do "convert" {op = "rf.d", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, pdl = "singles"} {
    rollfuzz.do "create" {op = "rf.e", values = ["new 0", "operand 1", "operand 1"], index = 1}
    rollfuzz.do "replace" {on = "other 1", values = ["operand 0", "operand 0"]}
    rollfuzz.do "convert-region" {types = [i1], values = ["new 1", "piece 4"], index = 311}
    rollfuzz.do "create" {op = "rf.d", types = [i64], values = ["operand 1"]}
    rollfuzz.do "replace" {values = ["operand 0"]}
    rollfuzz.do "create" {op = "rf.d", state = 2, types = [i64, i1], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function"
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "move-before" {at = "other 8"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: index):
  "rf.c"(%b1_1, %b1_1) ({
  ^b2(%b2_0: i64, %b2_1: index):
    "rf.b"(%b1_0, %b1_1, %b1_0) ({
    ^b3:
    }) : (i64, index, i64) -> () loc("op2")
  }, {
  ^b4(%b4_0: f32):
  }) : (index, index) -> () loc("op1")
  "rf.ret"() : () -> () loc("op3")
}) : () -> () loc("op0")
