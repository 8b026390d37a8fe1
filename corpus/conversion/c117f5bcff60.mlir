rollfuzz.case version 1 attributes {mode = "full"} {
  rollfuzz.converter
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4} {
    rollfuzz.do "modify-successor" {index = 14}
    rollfuzz.do "move-before" {on = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "legalize-op" {on = "user 2"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "create" {state = 1, types = [i1, index], values = ["new 1", "new 4", "operand 0"], index = 20}
    rollfuzz.do "create" {state = 1, types = [i1, index], values = ["new 1", "new 4", "operand 0"], index = 20}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  "rf.b"(%b1_0) : (i1) -> () loc("op1")
  "rf.br"()[^b2] : () -> () loc("op2")
^b2(%b2_0: i1):
  %v3 = "rf.e"(%b1_0, %b2_0, %b2_0) : (i1, i1, i1) -> (i1) loc("op3")
  "rf.br"()[^b2, ^b3] : () -> () loc("op4")
^b3(%b3_0: i1):
  "rf.br"()[^b3] <{state = 1}> : () -> () loc("op5")
}) : () -> () loc("op0")
