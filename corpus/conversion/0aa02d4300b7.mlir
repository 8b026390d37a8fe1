rollfuzz.case version 1 attributes {folding = "never", keep_casts} {
  rollfuzz.converter {i1 = [i1, i1, i1]}
  rollfuzz.converter {i1 = [i32], i64 = [index, index]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "create-block" {types = [i64]}
    rollfuzz.do "convert" {index = 6}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {benefit = 4, converter = 1} {
    rollfuzz.do "replace-multiple" {on = "other 0", values = ["new 1"]}
    rollfuzz.do "merge-blocks" {values = ["operand 0"], index = 4}
    rollfuzz.do "modify-successor" {on = "new 0", index = 2, cancel}
    rollfuzz.do "replace" {values = ["scope 1", "argument 1"]}
    rollfuzz.do "create" {at = "inner 1", op = "builtin.unrealized_conversion_cast", values = ["argument 1", "operand 1"], index = 4}
    rollfuzz.do "forward" {index = 8}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "replace-multiple" {on = "parent 1", values = ["new 0", "new 2", "new 0", "new 0"]}
    rollfuzz.do "forward" {index = 284}
    rollfuzz.do "convert-moving-into-state" {op = "builtin.unrealized_conversion_cast", fold = "unbuildable", index = 469}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", rehearse = 1} {
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.a"(%b1_0) <{state = 2}> : (i64) -> (i8) loc("op1")
  %v2 = "rf.a"(%b1_0) : (i64) -> (i1) loc("op2")
}) : () -> () loc("op0")
