rollfuzz.case version 1 attributes {mode = "full", folding = "never", listener, twin = "no-rollback"} {
  rollfuzz.converter {i64 = [i8], style = "by-value"}
  rollfuzz.converter {i1 = [f32], i64 = []}
  rollfuzz.fallback {others = "by-state", layered}
  rollfuzz.legality "rf.a" {is = "illegal", recursive = "without-note"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state", veto_note}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, plain, rehearse = 1} {
    rollfuzz.do "modify-two" {on = "parent 0", index = 1, cancel}
    rollfuzz.do "replace-with-new" {op = "rf.const", types = [i8, f32], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "modify-two" {on = "def 2", at = "other 2", index = 370}
    rollfuzz.do "create" {op = "rf.d", state = 3, types = [i64], values = ["new 0", "operand 0"], index = 4}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.b", types = [i1], values = ["new 0", "new 0", "new 0"]}
    rollfuzz.do "modify-operands" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", index = 22}
    rollfuzz.do "create" {at = "inner 1", op = "rf.b", types = [f32], values = ["scope 0", "scope 1", "operand 0", "original 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.const", benefit = 2, converter = 1} {
    rollfuzz.do "convert" {op = "rf.e", index = 20}
    rollfuzz.do "create-or-fold" {op = "rf.e", types = [i64], values = ["operand 0"]}
    rollfuzz.do "create" {at = "parent 0", op = "rf.c", values = ["operand 1"], index = 406}
    rollfuzz.do "replace-with-new" {on = "inner 5", op = "rf.d", types = [i64]}
    rollfuzz.do "convert" {op = "rf.c"}
    rollfuzz.do "modify-operands" {on = "other 11", state = 2, values = ["new 0", "operand 0", "piece 1"], cancel}
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 1, types = [f32]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "convert"
    rollfuzz.do "create" {op = "rf.d", types = [i64], values = ["operand 1", "new 2"], index = 258}
    rollfuzz.do "convert" {op = "rf.d", index = 7}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: f32):
  %v1 = "rf.b"() : () -> (i64) loc("op1")
  %v2 = "rf.a"(%b1_1, %b1_1) : (f32, f32) -> (i1) loc("op2")
  "rf.br"(%b1_0)[^b2] : (i8) -> () loc("op3")
^b2(%b2_0: i8):
  %v4 = "rf.b"(%b1_0) <{state = 1}> : (i8) -> (i64) loc("op4")
  "rf.br"()[^b2] : () -> () loc("op5")
}) : () -> () loc("op0")
