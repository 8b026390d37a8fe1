rollfuzz.case version 1 attributes {mode = "full", folding = "after-patterns", label_casts, twin = "reuse", reuse = "aimed", pass_over = 12737} {
  rollfuzz.converter {i8 = [i64, i8, i64]}
  rollfuzz.converter
  rollfuzz.converter {i1 = []}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 3} {
    rollfuzz.do "replace-op-uses" {values = ["operand 0", "new 1"]}
    rollfuzz.do "create" {op = "rf.e", state = 2, types = [i8, i1], values = ["operand 3"], index = 3}
    rollfuzz.do "create" {types = [i1], values = ["new 0", "new 0", "new 0", "operand 0"], index = 13}
    rollfuzz.do "fail"
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i8, %b1_2: i64, %b1_3: i1):
  %v1 = "rf.a"(%b1_0, %b1_1) : (i8, i8) -> (i8) loc("op1")
  %v2 = "rf.a"(%b1_2, %b1_3) <{state = 1}> {note = 2} : (i64, i1) -> (i1) loc("op2")
  "rf.ret"() : () -> () loc("op3")
}) : () -> () loc("op0")
