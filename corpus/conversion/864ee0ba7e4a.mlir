rollfuzz.case version 1 attributes {folding = "never", listener, twin = "heap"} {
  rollfuzz.legality "rf.a" {is = "by-types", veto_note}
  rollfuzz.legality "rf.b" {is = "by-types", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {benefit = 3, generates = "rf.b"} {
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2} {
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "forward" {index = 379}
  }
  rollfuzz.pattern attributes {rehearse = 0} {
    rollfuzz.do "create-block" {types = [i64, i64], index = 4}
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [i32, f32]}
  }
  rollfuzz.pattern attributes {root = "rf.e", benefit = 2} {
    rollfuzz.do "create" {op = "rf.d", types = [i32, i32], values = ["scope 1", "operand 1"], index = 201}
    rollfuzz.do "create" {at = "inner 0", op = "rf.e", types = [f32], index = 4}
    rollfuzz.do "modify-operands" {values = ["new 0"], cancel}
    rollfuzz.do "move-after"
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
}) : () -> () loc("op0")
