rollfuzz.case version 1 attributes {listener, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i8 = [i8, index], index = [i8]}
  rollfuzz.converter {i8 = [i8, i8], index = []}
  rollfuzz.legality "rf.a" {is = "by-types", recursive = "always"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "clone-region" {on = "inner 1", at = "new 0"}
    rollfuzz.do "replace-with-new" {op = "rf.const", types = [i8], values = ["new 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", recursive} {
    rollfuzz.do "create-block" {on = "inner 6", types = [i8, i8], index = 49}
    rollfuzz.do "inline-region" {on = "other 1"}
    rollfuzz.do "legalize-region" {on = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "inline-block" {on = "other 0", values = ["new 0"], index = 2}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "remap" {at = "other 0", values = ["scope 0"]}
    rollfuzz.do "modify-operands" {on = "new 0", values = ["new 0"]}
    rollfuzz.do "modify-operands" {values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.b"() : () -> (i8) loc("op1")
  "rf.e"(%v1, %v1) <{state = 2}> {note = 3} : (i8, i8) -> () loc("op2")
  %v3 = "rf.c"(%v1, %v1, %v1) : (i8, i8, i8) -> (index) loc("op3")
  %v4 = "rf.c"(%v1, %v1) <{state = 1}> : (i8, i8) -> (i8) loc("op4")
  %v5:2 = "rf.d"(%v1, %v1) : (i8, i8) -> (i8, i8) loc("op5")
  %v6 = "rf.a"(%v5#0, %v1) <{state = 3}> {note = 3} : (i8, i8) -> (i8) loc("op6")
  "rf.ret"(%v1) <{state = 1}> : (i8) -> () loc("op7")
}) : () -> () loc("op0")
