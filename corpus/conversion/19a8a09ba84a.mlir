rollfuzz.case version 1 attributes {listener, keep_casts, no_rollback, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i8 = [i8, i64]}
  rollfuzz.converter {style = "sparse"}
  rollfuzz.converter {i64 = [i64, i64]}
  rollfuzz.legality "rf.a" {is = "by-types", veto_note}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state", veto_note}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, recursive, asks} {
    rollfuzz.do "remap" {at = "inner 0", values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {benefit = 2, pdl = "ranges", rehearse = 3} {
    rollfuzz.do "convert" {op = "rf.const", state = 3, fold = "unbuildable"}
    rollfuzz.do "convert" {state = 3, index = 438}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 2, rehearse = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i64, i64], values = ["operand 6", "operand 0", "piece 0"]}
    rollfuzz.do "create" {op = "rf.b", values = ["scope 1"], index = 2}
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i64, i64], values = ["operand 6", "operand 0", "piece 0"]}
    rollfuzz.do "create" {at = "def 0", op = "rf.c", state = 2, types = [i64, i64], values = ["original 0", "scope 0", "original 0", "operand 2"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i64, %b1_2: i64, %b1_3: i64):
  "rf.b"(%b1_0) <{state = 1}> ({
    %v2:2 = "builtin.unrealized_conversion_cast"(%b1_2) : (i64) -> (i64, i64) loc("op2")
  }) {note = 3} : (i64) -> () loc("op1")
  "rf.ret"() : () -> () loc("op3")
}) : () -> () loc("op0")
