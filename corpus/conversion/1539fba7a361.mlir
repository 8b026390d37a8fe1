rollfuzz.case version 1 attributes {detached} {
  rollfuzz.converter {i32 = "fails"}
  rollfuzz.converter
  rollfuzz.fallback {dialect = "by-types"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "modify-two" {on = "user 0"}
    rollfuzz.do "legalize-op" {on = "new 4"}
    rollfuzz.do "convert-region" {on = "new 1", values = ["new 1", "new-value 0"]}
    rollfuzz.do "replace" {values = ["operand 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1} {
    rollfuzz.do "convert-signature" {types = [i32], values = ["scope 3"]}
    rollfuzz.do "convert" {op = "rf.e", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, rehearse = 2} {
    rollfuzz.do "replace" {values = ["scope 0", "new 0", "operand 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "legalize-region" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "replace-multiple" {on = "other 0", values = ["new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 1} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  "rf.c"(%b1_0) {note = 1} : (i8) -> () loc("op1")
  %v2 = "rf.b"(%b1_0) <{state = 3}> : (i8) -> (i8) loc("op2")
  %v3 = "rf.const"() : () -> (i32) loc("op3")
  %v4 = "rf.a"(%v3) : (i32) -> (i32) loc("op4")
  "rf.b"(%v3) : (i32) -> () loc("op5")
  %v6 = "rf.b"(%v2, %v3, %v2, %b1_0) <{state = 2}> : (i8, i32, i8, i8) -> (i32) loc("op6")
  %v7:4 = "rf.d"(%v6, %v6) <{state = 1}> : (i32, i32) -> (i32, i8, i8, i8) loc("op7")
  %v8 = "rf.d"(%v7#0) : (i32) -> (i8) loc("op8")
  %v9 = "rf.a"(%v8) : (i8) -> (i8) loc("op9")
}) : () -> () loc("op0")
