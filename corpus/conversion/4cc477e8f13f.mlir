rollfuzz.case version 1 attributes {folding = "after-patterns", listener, keep_casts, no_rollback, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i8 = [i8, i8]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.a", rehearse = 2} {
    rollfuzz.do "create" {at = "new 3", state = 1, types = [i64], values = ["new-value 2", "piece 2", "operand 1", "scope 3"], index = 4}
    rollfuzz.do "replace" {on = "def 4", values = ["operand 0"]}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "clone" {on = "inner 0"}
    rollfuzz.do "replace" {on = "new 1", values = ["argument 0", "scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.a"(%b1_0) <{fold = "unbuildable"}> : (i8) -> (i64) loc("op1")
  %v2 = "rf.c"(%b1_0) <{state = 3}> : (i8) -> (i8) loc("op2")
  %v3 = "rf.a"(%b1_0, %v1, %v2, %v1, %v2) <{fold = "operands"}> : (i8, i64, i8, i64, i8) -> (i8) loc("op3")
  %v4:8 = "rf.a"(%v1, %v3, %v3) {note = 1} : (i64, i8, i8) -> (i8, i64, i8, i8, i8, i64, i8, i64) loc("op4")
}) : () -> () loc("op0")
