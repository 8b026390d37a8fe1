rollfuzz.case version 1 attributes {twin = "reuse", reuse = "by-size", pass_over = 16387} {
  rollfuzz.converter
  rollfuzz.converter {i8 = "fails", target = "fails"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1} {
    rollfuzz.do "flatten-region" {index = 18}
    rollfuzz.do "inline-region" {at = "inner 4", index = 320}
  }
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 3} {
    rollfuzz.do "modify-properties"
    rollfuzz.do "convert-signature" {on = "parent 1", types = [i8, i8], values = ["scope 3", "new 1", "operand 3"], index = 14}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i8, %b1_1: i8, %b1_2: i8):
  %v1:2 = "builtin.unrealized_conversion_cast"(%b1_1, %b1_2) : (i8, i8) -> (i8, i8) loc("op1")
  %v2:4 = "rf.a"(%b1_1) : (i8) -> (i8, i8, i8, i8) loc("op2")
}) : () -> () loc("op0")
