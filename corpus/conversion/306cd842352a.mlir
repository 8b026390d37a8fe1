rollfuzz.case version 1 attributes {folding = "after-patterns", detached, misuse, twin = "heap"} {
  rollfuzz.converter {target = "missing"}
  rollfuzz.converter {i32 = [index, i32]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "modify-successor" {on = "user 1", index = 504}
    rollfuzz.do "create" {types = [i8], values = ["new 1"]}
    rollfuzz.do "modify-operands" {on = "inner 4", values = ["new-value 2"], cancel}
    rollfuzz.do "modify-to-new-op" {on = "user 1", types = [i32, i32], cancel}
    rollfuzz.do "erase-block" {index = 130}
    rollfuzz.do "modify-two" {at = "inner 0", index = 21}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i8], values = ["new 2"]}
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i8], values = ["new 2"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  "rf.a"(%b1_0) <{state = 1}> : (i8) -> () loc("op1")
  %v2 = "rf.c"(%b1_0) {note = 1} : (i8) -> (i8) loc("op2")
  %v3 = "rf.b"(%b1_0, %b1_0) : (i8, i8) -> (i8) loc("op3")
  %v4 = "rf.b"(%v2, %b1_0) : (i8, i8) -> (i8) loc("op4")
  %v5 = "rf.d"(%b1_0, %v3, %b1_0) : (i8, i8, i8) -> (i8) loc("op5")
  "rf.br"()[^b2] : () -> () loc("op6")
^b2(%b2_0: i8):
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
