rollfuzz.case version 1 attributes {no_rollback, twin = "heap"} {
  rollfuzz.converter
  rollfuzz.converter {i1 = [i1, i1, i1]}
  rollfuzz.converter {i1 = [i1, i1, i1]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 2} {
    rollfuzz.do "create" {op = "rf.e", state = 3, types = [i1, i1], values = ["piece 0", "operand 1"], index = 335, repeat = 4}
    rollfuzz.do "replace-with-new" {on = "parent 0", op = "builtin.unrealized_conversion_cast", values = ["new-value 0"]}
    rollfuzz.do "move-before" {at = "other 7"}
    rollfuzz.do "replace-uses" {values = ["new 0"]}
    rollfuzz.do "modify-operands" {on = "def 1", fold = "unbuildable", values = ["operand 1", "argument 0", "new 0", "new 0"]}
    rollfuzz.do "create" {at = "def 1", op = "rf.b", fold = "unbuildable", types = [i1], index = 72}
    rollfuzz.do "forward" {index = 23}
  }
  rollfuzz.pattern attributes {root = "rf.a", generates = "rf.e"} {
    rollfuzz.do "convert" {op = "rf.d", fold = "in-place"}
  }
  rollfuzz.pattern attributes {root = "rf.a", generates = "rf.e"} {
    rollfuzz.do "convert" {op = "rf.d", fold = "in-place"}
  }
  rollfuzz.pattern attributes {converter = 2} {
    rollfuzz.do "forward" {index = 222}
    rollfuzz.do "create" {at = "user 1", op = "builtin.unrealized_conversion_cast", state = 3, types = [i1, i1], values = ["operand 2"]}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 2, converter = 2} {
    rollfuzz.do "forward" {index = 4}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 4, converter = 0} {
    rollfuzz.do "replace-with-new" {on = "def 2", op = "rf.graph", types = [i1], values = ["original 2", "scope 2", "scope 1"]}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  %v1 = "rf.b"(%b1_0, %b1_0) <{state = 1}> : (i1, i1) -> (i1) loc("op1")
  %v2 = "builtin.unrealized_conversion_cast"(%b1_0) : (i1) -> (i1) loc("op2")
  %v3 = "builtin.unrealized_conversion_cast"(%v2, %v2) : (i1, i1) -> (i1) loc("op3")
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
