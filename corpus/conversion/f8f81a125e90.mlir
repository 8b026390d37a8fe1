rollfuzz.case version 1 attributes {listener, detached, label_casts, no_rollback} {
  rollfuzz.converter {i32 = [i1, f32, f32], f32 = "fails", target = "fails"}
  rollfuzz.converter {i32 = [f32]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", when = 2, benefit = 2, converter = 1, recursive, rehearse = 1} {
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1} {
    rollfuzz.do "create" {op = "rf.graph", types = [i1, i32], values = ["operand 2"], index = 410}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i1, f32], values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1} {
    rollfuzz.do "create" {types = [f32], values = ["new 1"]}
    rollfuzz.do "convert-results"
    rollfuzz.do "wrap-argument" {on = "new 2", op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1} {
    rollfuzz.do "replace-with-new" {on = "parent 0", op = "rf.d", values = ["new 0", "new 0"]}
    rollfuzz.do "create" {op = "rf.d", state = 1, values = ["operand 1"], index = 363}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i1], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "replace-multiple" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 3} {
    rollfuzz.do "create" {op = "rf.e", values = ["operand 2", "new 3", "operand 1", "operand 1"], index = 430}
    rollfuzz.do "replace-with-new" {op = "rf.e", values = ["operand 0", "new 0", "scope 0", "operand 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: f32):
  %v1 = "rf.d"(%b1_0) : (f32) -> (i32) loc("op1")
  %v2:2 = "rf.b"(%b1_0) {note = 1} : (f32) -> (i1, i32) loc("op2")
  %v3 = "rf.a"() : () -> (f32) loc("op3")
  "rf.ret"(%v3) <{state = 3}> : (f32) -> () loc("op4")
}) : () -> () loc("op0")
