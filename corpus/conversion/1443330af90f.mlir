rollfuzz.case version 1 attributes {mode = "full", listener, twin = "heap"} {
  rollfuzz.converter {i64 = "fails", f32 = [i8, index], index = [i8, f32]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, recursive} {
    rollfuzz.do "modify-properties" {state = 3}
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "modify-properties" {state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, asks} {
    rollfuzz.do "forward" {index = 15}
    rollfuzz.do "fail"
    rollfuzz.do "replace-multiple" {values = ["new-value 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d", index = 95}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, rehearse = 2} {
    rollfuzz.do "modify-attribute"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, recursive, rehearse = 3} {
    rollfuzz.do "create" {state = 3, types = [i32], values = ["operand 0", "new 4", "operand 0"], index = 105}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "create" {at = "new 2", op = "rf.d", state = 3, values = ["new-value 3"]}
  }
}
"rf.top"() ({
  %v1:2 = "rf.c"() : () -> (i64, i1) loc("op1")
  %v2 = "rf.a"(%v1#1) <{state = 1}> : (i1) -> (i32) loc("op2")
  "rf.b"() : () -> () loc("op3")
}) : () -> () loc("op0")
