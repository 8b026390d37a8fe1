rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4} {
    rollfuzz.do "forward" {index = 126}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert-function"
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "modify-two" {at = "other 1", index = 586, cancel}
    rollfuzz.do "merge-blocks" {on = "user 0", values = ["operand 4"], index = 5}
    rollfuzz.do "create" {at = "new 1", op = "rf.d", types = [i8], values = ["scope 1", "new 1", "operand 0", "piece 0"], index = 4}
    rollfuzz.do "wrap-argument" {on = "new 0", op = "rf.d", index = 177}
    rollfuzz.do "modify-location" {index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0, rehearse = 2} {
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 4, converter = 0, rehearse = 3} {
    rollfuzz.do "replace-op-uses" {values = ["operand 0"]}
    rollfuzz.do "erase"
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.d"(%b1_0) : (i8) -> (i8) loc("op1")
  %v2:2 = "rf.b"(%v1, %v1, %v1) : (i8, i8, i8) -> (i8, i8) loc("op2")
  %v3:2 = "rf.c"(%v2#1, %v2#0) {note = 2} : (i8, i8) -> (i8, i8) loc("op3")
  %v4:2 = "rf.b"(%v2#1) : (i8) -> (i8, i8) loc("op4")
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
