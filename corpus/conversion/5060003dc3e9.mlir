rollfuzz.case version 1 attributes {twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i1 = [i8, i8, i1], i64 = [i1]}
  rollfuzz.converter {i1 = [i8], i8 = [i1, i64]}
  rollfuzz.converter {i1 = [i1, i64, index], i8 = [], i64 = [i8, i1]}
  rollfuzz.converter {i1 = [i64]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 2} {
    rollfuzz.do "create" {op = "rf.e", state = 1, fold = "operands", types = [i8, i8, i8, i64], values = ["new 0", "new-value 0"], index = 24}
    rollfuzz.do "inline-block" {on = "new 0", values = ["piece 1"]}
    rollfuzz.do "legalize-op" {on = "other 0"}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 2, rehearse = 0} {
    rollfuzz.do "modify-operands" {values = ["operand 0", "scope 0", "operand 1", "original 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 2, converter = 0} {
    rollfuzz.do "erase" {on = "inner 0"}
    rollfuzz.do "convert" {op = "rf.b", fold = "operands", index = 11}
    rollfuzz.do "remap" {values = ["new 0"]}
    rollfuzz.do "convert" {op = "rf.d", fold = "in-place"}
    rollfuzz.do "create" {op = "rf.e", state = 2, types = [i64], values = ["new 2", "new-value 0", "original 0"], index = 9}
    rollfuzz.do "convert" {op = "rf.b", fold = "constant-1", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 2, converter = 0} {
    rollfuzz.do "erase" {on = "inner 0"}
    rollfuzz.do "convert" {op = "rf.b", fold = "operands", index = 11}
    rollfuzz.do "remap" {values = ["new 0"]}
    rollfuzz.do "convert" {op = "rf.d", fold = "in-place"}
    rollfuzz.do "create" {op = "rf.e", state = 2, types = [i64], values = ["new 2", "new-value 0", "original 0"], index = 9}
    rollfuzz.do "convert" {op = "rf.b", fold = "constant-1", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0, recursive} {
    rollfuzz.do "erase" {on = "inner 0"}
    rollfuzz.do "convert" {op = "rf.b", fold = "operands", index = 11}
    rollfuzz.do "remap" {values = ["new 0"]}
    rollfuzz.do "convert" {op = "rf.d", fold = "in-place"}
    rollfuzz.do "create" {op = "rf.e", state = 2, types = [i64], values = ["new 2", "new-value 0", "original 0"], index = 9}
    rollfuzz.do "convert" {op = "rf.b", fold = "constant-1", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i64):
  %v1 = "rf.b"(%b1_1) {note = 3} : (i64) -> (i1) loc("op1")
  %v2 = "rf.a"() : () -> (i64) loc("op2")
  "rf.b"(%b1_0, %b1_0, %v2) <{state = 1}> : (i1, i1, i64) -> () loc("op3")
  %v4:2 = "rf.c"(%v2, %v2) : (i64, i64) -> (i1, i1) loc("op4")
  %v5 = "rf.a"(%v2) <{state = 1}> {note = 3} : (i64) -> (i1) loc("op5")
  %v6:6 = "rf.a"(%v4#0) : (i1) -> (i64, i1, i64, i1, i1, i64) loc("op6")
  %v7 = "rf.a"(%v5, %v6#0, %v6#0, %v4#0) {note = 3} : (i1, i64, i64, i1) -> (i1) loc("op7")
  %v8 = "rf.b"(%v6#1, %v6#0, %v7) : (i1, i64, i1) -> (i1) loc("op8")
  %v9:6 = "rf.b"(%v8) : (i1) -> (i64, i1, i1, i64, i1, i1) loc("op9")
}) : () -> () loc("op0")
