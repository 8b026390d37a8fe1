rollfuzz.case version 1 attributes {mode = "full"} {
  rollfuzz.converter {source = "missing"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d", index = 11}
    rollfuzz.do "convert" {op = "rf.e", index = 21}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, plain, generates = "rf.e"} {
    rollfuzz.do "convert-region" {types = [i32], values = ["operand 0", "operand 4", "new 0", "new 0"], index = 173}
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {benefit = 4} {
    rollfuzz.do "move-block" {at = "new 0"}
    rollfuzz.do "convert-signature" {types = [i32], values = ["operand 1", "new 2"], index = 4}
    rollfuzz.do "convert" {op = "rf.b"}
    rollfuzz.do "modify-operands" {values = ["new 0", "scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", plain} {
    rollfuzz.do "modify-location" {on = "new 0", index = 3, cancel}
    rollfuzz.do "fail"
    rollfuzz.do "modify-operands" {state = 3, values = ["operand 3"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i32, %b1_2: i32):
  %v1 = "rf.b"(%b1_0, %b1_1, %b1_0, %b1_0) <{state = 1}> : (i32, i32, i32, i32) -> (i32) loc("op1")
  "rf.a"() : () -> () loc("op2")
  "rf.br"()[^b2] : () -> () loc("op3")
^b2(%b2_0: i32):
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
