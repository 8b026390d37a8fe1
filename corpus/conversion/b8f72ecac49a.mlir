rollfuzz.case version 1 attributes {mode = "full", folding = "after-patterns", no_rollback} {
  rollfuzz.converter {i32 = [i32, i1], index = []}
  rollfuzz.converter {f32 = [f32, index, index]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state", veto_note}
  rollfuzz.legality "rf.top" {is = "illegal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "create-block" {state = 3, types = [index, index]}
    rollfuzz.do "replace-with-new" {on = "def 1", op = "rf.e", state = 2, fold = "operands", types = [i64, i64], values = ["scope 0", "scope 3", "new-value 1"], repeat = 1}
    rollfuzz.do "replace-multiple" {on = "parent 1"}
    rollfuzz.do "replace-with-new" {state = 1, values = ["new 1", "new 2", "new 0", "operand 0"]}
    rollfuzz.do "legalize-op" {on = "inner 4"}
    rollfuzz.do "convert" {op = "rf.c", index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "modify-two" {on = "inner 0", index = 563}
    rollfuzz.do "modify-two" {on = "inner 0", index = 563, cancel}
  }
  rollfuzz.pattern attributes {root = "rf.top", benefit = 4, converter = 0, rehearse = 6} {
    rollfuzz.do "convert-region" {types = [index], values = ["operand 5", "new 2", "new 6", "operand 0"], index = 4}
    rollfuzz.do "replace-multiple" {on = "new 1", values = ["new 0", "new 5", "scope 2", "new 0"]}
    rollfuzz.do "create" {at = "other 2", op = "rf.c", values = ["new 1", "new 0", "new-value 1", "scope 1"], index = 162}
    rollfuzz.do "legalize-region" {index = 2}
    rollfuzz.do "convert" {op = "rf.d", state = 3, index = 17}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1} {
    rollfuzz.do "modify-two" {on = "inner 0", index = 599}
    rollfuzz.do "modify-two" {on = "inner 0", index = 563}
  }
}
"rf.top"() ({
  %v1 = "rf.e"() : () -> (i1) loc("op1")
  %v2 = "rf.a"(%v1, %v1) <{fold = "constant-0"}> : (i1, i1) -> (index) loc("op2")
  "rf.br"(%v1)[^b2, ^b3] : (i1) -> () loc("op3")
^b2(%b2_0: index, %b2_1: index):
  %v4 = "rf.b"() : () -> (index) loc("op4")
  "rf.ret"() : () -> () loc("op5")
^b3(%b3_0: i8, %b3_1: i1):
  "rf.ret"() : () -> () loc("op6")
}) : () -> () loc("op0")
