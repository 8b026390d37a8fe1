rollfuzz.case version 1 attributes {listener, detached, keep_casts, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i1 = [i8, i8, i1], i8 = [i32, i1], source = "fails"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 4, converter = 0} {
    rollfuzz.do "create" {at = "user 4", op = "rf.d", types = [i1], values = ["scope 0", "operand 3", "scope 0"], index = 15}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", state = 3, index = 14}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 2, converter = 0} {
    rollfuzz.do "create" {op = "rf.d", values = ["new-value 1"], index = 14}
    rollfuzz.do "legalize-op" {on = "inner 1"}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", converter = 0} {
    rollfuzz.do "create" {op = "rf.d", types = [i8], values = ["new-value 0", "argument 1", "new 4"], index = 118}
    rollfuzz.do "convert" {op = "rf.d", index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {index = 13}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "builtin.unrealized_conversion_cast"(%b1_0) : (i8) -> (i1) loc("op1")
  %v2 = "rf.a"(%v1, %v1, %b1_0) <{state = 3}> : (i1, i1, i8) -> (i1) loc("op2")
  "rf.ret"() : () -> () loc("op3")
}) : () -> () loc("op0")
