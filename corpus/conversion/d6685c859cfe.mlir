rollfuzz.case version 1 attributes {mode = "full", listener, keep_casts} {
  rollfuzz.converter {index = [i1]}
  rollfuzz.converter {i1 = [index, i1, index], index = [index, index, index]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.c", converter = 1} {
    rollfuzz.do "convert-signature" {on = "inner 0", types = [index, index], values = ["operand 1", "operand 0", "new 1"], index = 4}
    rollfuzz.do "modify-location" {on = "parent 1", state = 1, index = 14}
    rollfuzz.do "convert-region" {types = [index]}
    rollfuzz.do "forward" {index = 390}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, converter = 0, recursive} {
    rollfuzz.do "create" {at = "new 0", values = ["scope 0"], index = 199}
    rollfuzz.do "replace" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() {note = 1} : () -> (index) loc("op1")
  %v2 = "rf.c"(%v1) : (index) -> (i1) loc("op2")
  "rf.ret"() <{state = 3}> : () -> () loc("op3")
}) : () -> () loc("op0")
