rollfuzz.case version 1 attributes {folding = "never", listener, keep_casts, reconcile, no_rollback, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter
  rollfuzz.converter {i32 = [index], style = "by-value"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 1} {
    rollfuzz.do "convert-region" {on = "other 8", types = [i1], values = ["new-value 1"], index = 565}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1, rehearse = 0} {
    rollfuzz.do "legalize-region" {index = 1}
    rollfuzz.do "replace" {values = ["original 2"]}
  }
  rollfuzz.pattern attributes {benefit = 3} {
    rollfuzz.do "create" {op = "rf.d", types = [i1, index], values = ["operand 0"]}
    rollfuzz.do "create" {types = [index, i1]}
    rollfuzz.do "convert" {op = "rf.d", index = 589}
    rollfuzz.do "create" {types = [index, i1]}
    rollfuzz.do "legalize-op" {on = "other 12"}
    rollfuzz.do "convert" {op = "rf.d", state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, generates = "rf.c", rehearse = 0} {
    rollfuzz.do "create" {op = "rf.d", fold = "operands", types = [index], values = ["new 1", "new 0"], index = 207}
    rollfuzz.do "flatten-region" {on = "user 2", index = 19}
    rollfuzz.do "forward" {index = 7}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1} {
    rollfuzz.do "convert-moving-into-state" {op = "rf.b", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  %v1 = "rf.b"(%b1_0, %b1_0, %b1_0, %b1_0) : (index, index, index, index) -> (index) loc("op1")
  %v2 = "rf.a"(%b1_0, %b1_0) : (index, index) -> (index) loc("op2")
  %v3:6 = "rf.b"(%b1_0, %v1, %v1, %b1_0) : (index, index, index, index) -> (index, index, index, index, index, index) loc("op3")
  %v4:8 = "rf.b"(%v3#0, %v3#0, %v3#0, %v3#0) <{state = 2}> : (index, index, index, index) -> (index, index, index, index, index, index, i32, i32) loc("op4")
}) : () -> () loc("op0")
