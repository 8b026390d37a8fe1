rollfuzz.case version 1 attributes {listener} {
  rollfuzz.converter {source = "missing"}
  rollfuzz.converter {source = "missing"}
  rollfuzz.fallback {dialect = "by-types"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "legalize-op"
    rollfuzz.do "create" {op = "rf.b", types = [i8, i8], values = ["new 0"], index = 3}
    rollfuzz.do "convert-region" {types = [i8, i8], values = ["new 0"], index = 11}
    rollfuzz.do "convert" {op = "rf.e", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1} {
    rollfuzz.do "create" {op = "rf.e", values = ["operand 0", "operand 2", "operand 0", "new 3"], index = 13}
    rollfuzz.do "convert" {op = "rf.e", index = 8}
    rollfuzz.do "move-after" {on = "new 1", at = "new 1"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i8):
  %v1 = "rf.b"(%b1_1, %b1_1) <{state = 2}> {note = 2} : (i8, i8) -> (i8) loc("op1")
  %v2:2 = "rf.b"(%b1_1, %b1_1) : (i8, i8) -> (i8, i8) loc("op2")
  %v3 = "rf.a"(%v1) ({
  ^b2(%b2_0: i8, %b2_1: i8):
    "rf.ret"(%b2_1) : (i8) -> () loc("op4")
  }) : (i8) -> (i8) loc("op3")
}) : () -> () loc("op0")
