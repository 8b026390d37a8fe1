rollfuzz.case version 1 attributes {listener, roots = 34058} {
  rollfuzz.converter
  rollfuzz.converter
  rollfuzz.fallback {dialect = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.c", converter = 1} {
    rollfuzz.do "legalize-op" {on = "other 0"}
    rollfuzz.do "legalize-op" {on = "other 2"}
    rollfuzz.do "replace-uses" {at = "new 0", values = ["argument 3"]}
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", types = [index, i8], values = ["argument 1"]}
    rollfuzz.do "erase-results" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace" {values = ["new 1"]}
    rollfuzz.do "modify-two" {on = "other 3", index = 13}
    rollfuzz.do "create" {at = "def 3", op = "rf.e", types = [i8], index = 4}
    rollfuzz.do "create" {op = "rf.e", types = [f32, i8], index = 533}
    rollfuzz.do "replace" {values = ["new 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  "rf.a"(%b1_0) <{state = 1}> : (i8) -> () loc("op1")
  %v2 = "rf.c"(%b1_0) {note = 1} : (i8) -> (i8) loc("op2")
  %v3 = "rf.b"(%b1_0, %b1_0) : (i8, i8) -> (i8) loc("op3")
  %v4 = "rf.b"(%v2, %b1_0) : (i8, i8) -> (i8) loc("op4")
  %v5 = "builtin.unrealized_conversion_cast"(%b1_0, %v3, %v2) : (i8, i8, i8) -> (i8) loc("op5")
}) : () -> () loc("op0")
