rollfuzz.case version 1 attributes {mode = "full", listener, label_casts} {
  rollfuzz.converter
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 0} {
    rollfuzz.do "flatten-region" {index = 2}
    rollfuzz.do "create" {types = [f32], values = ["operand 0", "scope 0", "argument 1", "operand 0"], index = 394}
    rollfuzz.do "inline-region" {on = "parent 0", index = 5}
    rollfuzz.do "inline-region" {on = "new 0"}
    rollfuzz.do "modify-operands" {values = ["new-value 0", "new-value 6"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "convert-signature" {on = "def 1", types = [i1], index = 4}
    rollfuzz.do "legalize-region" {index = 1}
    rollfuzz.do "create" {at = "new 2", op = "builtin.unrealized_conversion_cast", types = [i1], values = ["argument 0"], index = 1}
    rollfuzz.do "create" {op = "rf.c", state = 1, types = [i1], values = ["original 0", "original 2"], index = 3}
    rollfuzz.do "create" {at = "new 1", types = [i1], values = ["argument 0"]}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "inline-block" {at = "inner 5", values = ["argument 1"]}
    rollfuzz.do "create" {op = "rf.b", values = ["scope 0"], index = 461}
    rollfuzz.do "erase"
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i8, %b1_2: i1, %b1_3: f32):
  %v1 = "rf.const"() : () -> (i1) loc("op1")
  %v2 = "rf.c"(%b1_0, %b1_0, %b1_0, %b1_3) : (i1, i1, i1, f32) -> (i8) loc("op2")
  %v3 = "rf.b"(%b1_1, %b1_0) <{state = 2}> : (i8, i1) -> (i8) loc("op3")
}) : () -> () loc("op0")
