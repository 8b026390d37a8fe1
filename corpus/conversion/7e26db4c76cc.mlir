rollfuzz.case version 1 attributes {folding = "after-patterns"} {
  rollfuzz.converter {i64 = [], index = [i8, i8, index], keeps_odd}
  rollfuzz.fallback {dialect = "legal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "illegal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {root = "rf.top", benefit = 2, generates = "rf.a", rehearse = 5} {
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.e", types = [index], values = ["original 0", "operand 0", "new 0"]}
    rollfuzz.do "wrap-argument" {on = "other 6", op = "rf.e", index = 4}
    rollfuzz.do "modify-operands" {on = "other 7", state = 1, values = ["operand 2", "new 1"], cancel}
    rollfuzz.do "create" {op = "rf.d", state = 1, types = [i64, index], values = ["new 3", "operand 0"], index = 284}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i8], values = ["operand 4"]}
  }
  rollfuzz.pattern attributes {root = "rf.br", when = 0, converter = 0, asks, generates = "rf.c", also_generates = "rf.d"} {
    rollfuzz.do "create" {types = [i64, i8], values = ["new 0", "new 0", "new-value 0"], index = 13}
    rollfuzz.do "modify-operands" {state = 3, values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, one_to_one, generates = "rf.a"} {
    rollfuzz.do "modify-attribute" {index = 8}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0, generates = "rf.b"} {
    rollfuzz.do "erase-block"
    rollfuzz.do "convert" {op = "rf.d", state = 2, index = 146}
    rollfuzz.do "clone" {at = "user 1"}
    rollfuzz.do "legalize-region" {index = 211}
    rollfuzz.do "replace-with-new" {on = "other 10", op = "rf.e", types = [i64], values = ["new 6", "new-value 1", "new 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [index], values = ["argument 0"]}
    rollfuzz.do "legalize-region" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.top", benefit = 3, converter = 0, generates = "rf.a", rehearse = 3} {
    rollfuzz.do "modify-location"
    rollfuzz.do "convert" {op = "rf.d", index = 7, repeat = 5}
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 2, converter = 0, generates = "rf.c", also_generates = "rf.e"} {
    rollfuzz.do "inline-region" {on = "new 1", index = 595}
    rollfuzz.do "forward" {index = 337}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: index):
  %v1 = "rf.a"(%b1_0) <{state = 1}> : (index) -> (i64) loc("op1")
  %v2 = "rf.e"(%v1) {note = 1} : (i64) -> (index) loc("op2")
  %v3:5 = "rf.b"(%v1, %v2) <{state = 2}> {note = 2} : (i64, index) -> (index, i64, i64, index, i64) loc("op3")
  %v4 = "rf.b"() : () -> (i64) loc("op4")
}) : () -> () loc("op0")
