rollfuzz.case version 1 attributes {keep_casts, reconcile, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i32 = [i64, i1]}
  rollfuzz.converter {i1 = [i32], i32 = [i1], index = "fails"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1, recursive, rehearse = 3} {
    rollfuzz.do "create" {state = 3, types = [i32], values = ["operand 0", "new 4", "operand 0"], index = 105}
    rollfuzz.do "convert" {op = "rf.d", state = 1, index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", plain} {
    rollfuzz.do "create" {op = "rf.e", values = ["operand 1", "new 0"], index = 6}
    rollfuzz.do "create" {op = "rf.b", state = 1, types = [i32], values = ["argument 0", "original 2"], index = 525}
    rollfuzz.do "convert" {op = "rf.c", state = 2, index = 113}
  }
}
"rf.top"() ({
  %v1:2 = "rf.c"() : () -> (i64, i1) loc("op1")
  %v2 = "rf.a"(%v1#1) <{state = 1}> : (i1) -> (i32) loc("op2")
  %v3:2 = "rf.b"() : () -> (i64, i32) loc("op3")
  "rf.b"(%v3#1) : (i32) -> () loc("op4")
}) : () -> () loc("op0")
