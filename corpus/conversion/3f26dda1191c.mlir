rollfuzz.case version 1 attributes {twin = "reuse", reuse = "one-class", pass_over = 10021} {
  rollfuzz.converter
  rollfuzz.converter {i8 = []}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1, rehearse = 4} {
    rollfuzz.do "convert-signature" {types = [i8, index], values = ["operand 0", "operand 1", "new 2"]}
    rollfuzz.do "split-block"
    rollfuzz.do "convert" {op = "rf.e", state = 2, index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, rehearse = 1} {
    rollfuzz.do "create" {op = "rf.e", types = [i8, i8], values = ["operand 1", "operand 2"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 2, types = [i8, i8], values = ["new 2"]}
    rollfuzz.do "create" {at = "parent 3", op = "rf.d", state = 1, index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4} {
    rollfuzz.do "replace-multiple" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, rehearse = 3} {
    rollfuzz.do "forward" {index = 260}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 5} {
    rollfuzz.do "modify-operands" {on = "user 0", values = ["operand 1", "new-value 2"], cancel}
    rollfuzz.do "move-block" {at = "def 1", index = 172}
    rollfuzz.do "convert" {op = "rf.d", index = 210}
    rollfuzz.do "modify-location"
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i8):
  %v1 = "rf.a"(%b1_1) : (i8) -> (i8) loc("op1")
  %v2:2 = "rf.a"(%v1, %b1_1) : (i8, i8) -> (index, i8) loc("op2")
  %v3 = "rf.a"(%v2#1, %v2#0, %b1_1) ({
  ^b2(%b2_0: i8):
  }) : (i8, index, i8) -> (i8) loc("op3")
  %v4 = "rf.a"(%b1_0) {note = 3} : (i8) -> (i8) loc("op4")
  "rf.ret"(%v4) : (i8) -> () loc("op5")
}) : () -> () loc("op0")
