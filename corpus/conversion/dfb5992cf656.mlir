rollfuzz.case version 1 attributes {twin = "reuse", reuse = "aimed", pass_over = 5121} {
  rollfuzz.converter
  rollfuzz.converter
  rollfuzz.fallback {dialect = "illegal"}
  rollfuzz.legality "rf.a" {is = "illegal"}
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
  rollfuzz.pattern attributes {benefit = 2} {
    rollfuzz.do "replace" {values = ["new 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1:2 = "rf.e"(%b1_0) : (i8) -> (i8, index) loc("op1")
  %v2 = "rf.c"(%b1_0, %b1_0) {note = 1} : (i8, i8) -> (index) loc("op2")
  %v3 = "rf.a"(%v2, %b1_0) <{fold = "constant-1"}> ({
  ^b2(%b2_0: index):
  }) : (index, i8) -> (i8) loc("op3")
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
