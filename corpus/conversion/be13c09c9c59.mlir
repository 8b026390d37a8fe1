rollfuzz.case version 1 attributes {mode = "full", detached, reconcile, twin = "reuse", reuse = "by-size", pass_over = 8192} {
  rollfuzz.converter {i8 = [index], index = [i8], target = "missing"}
  rollfuzz.converter {i1 = [index], i8 = [i64]}
  rollfuzz.fallback {dialect = "illegal", layered}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "by-state", veto_note}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {benefit = 4, converter = 0} {
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", types = [i8, index], values = ["argument 0"]}
    rollfuzz.do "replace" {on = "new 0", values = ["new 0", "operand 2"]}
    rollfuzz.do "convert" {op = "rf.e", index = 17}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3} {
    rollfuzz.do "modify-location" {index = 113}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 4, converter = 1, recursive, asks} {
    rollfuzz.do "replace-value-twice" {on = "new 0"}
    rollfuzz.do "replace-with-new" {on = "parent 2", fold = "constant-0", types = [index], values = ["piece 0", "new 1", "original 0"]}
    rollfuzz.do "convert" {op = "rf.e", state = 3, index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.e", types = [index], values = ["argument 5"]}
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: index):
  %v1:6 = "builtin.unrealized_conversion_cast"(%b1_1, %b1_0) : (index, index) -> (index, i8, i8, i8, index, i8) loc("op1")
  %v2 = "rf.b"(%b1_0) : (index) -> (i8) loc("op2")
}) : () -> () loc("op0")
