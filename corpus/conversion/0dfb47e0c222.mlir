rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter
  rollfuzz.converter {f32 = [f32, i1, f32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {benefit = 3, converter = 1} {
    rollfuzz.do "create" {at = "other 1", op = "rf.c", state = 1, types = [f32, f32], values = ["scope 6", "operand 2", "new 0"], index = 75}
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 1, types = [f32], values = ["scope 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 3, converter = 0, recursive, rehearse = 1} {
    rollfuzz.do "erase-results" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 2} {
    rollfuzz.do "create" {op = "rf.d", state = 2, values = ["new 2", "new 1", "new 0", "argument 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.b"() <{state = 1}> : () -> (i1) loc("op1")
  "rf.e"(%v1) : (i1) -> () loc("op2")
  %v3 = "builtin.unrealized_conversion_cast"(%v1, %v1) : (i1, i1) -> (f32) loc("op3")
  %v4 = "rf.c"(%v3, %v1, %v1) <{state = 1}> : (f32, i1, i1) -> (i1) loc("op4")
  "rf.b"(%v4) : (i1) -> () loc("op5")
  %v6 = "rf.a"(%v1) <{fold = "operands", state = 1}> : (i1) -> (i1) loc("op6")
}) : () -> () loc("op0")
