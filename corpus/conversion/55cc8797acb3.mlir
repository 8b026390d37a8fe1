rollfuzz.case version 1 attributes {folding = "never", twin = "no-rollback"} {
  rollfuzz.converter {i32 = [i1], f32 = [i1]}
  rollfuzz.converter {i1 = [i1, i1], index = [i1]}
  rollfuzz.converter {source = "fails"}
  rollfuzz.fallback {dialect = "by-types", layered}
  rollfuzz.legality "rf.b" {is = "illegal", recursive = "always"}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.d", converter = 0, rehearse = 5} {
    rollfuzz.do "forward"
    rollfuzz.do "create" {op = "rf.d", state = 3, types = [i1], values = ["new 0", "new 1", "new 1", "new 3"], index = 568}
    rollfuzz.do "convert-region" {on = "parent 0", types = [f32, index], index = 13}
    rollfuzz.do "replace-multiple" {values = ["new-value 0", "new-value 0", "argument 0", "new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "replace-multiple" {on = "user 1"}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, plain} {
    rollfuzz.do "create" {op = "rf.e", types = [f32], values = ["argument 0"], index = 391}
  }
  rollfuzz.pattern attributes {root = "rf.d", rehearse = 2} {
    rollfuzz.do "modify-operands" {state = 3, values = ["scope 0"]}
    rollfuzz.do "erase-block" {index = 2}
  }
}
"rf.top"() ({
  %v1 = "builtin.unrealized_conversion_cast"() : () -> (index) loc("op1")
  %v2 = "rf.d"(%v1, %v1, %v1) {note = 3} : (index, index, index) -> (index) loc("op2")
  %v3 = "rf.d"(%v2, %v1) <{state = 2}> : (index, index) -> (i1) loc("op3")
}) : () -> () loc("op0")
