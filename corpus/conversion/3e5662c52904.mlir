rollfuzz.case version 1 attributes {listener} {
  rollfuzz.converter {i1 = [index, index]}
  rollfuzz.converter {source = "fails"}
  rollfuzz.converter {i8 = []}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "erase-results" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1} {
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "replace" {values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "modify-operands" {values = ["scope 6", "scope 3", "operand 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", plain, rehearse = 5} {
    rollfuzz.do "remap" {at = "user 0", values = ["original 1", "new 0", "new 0", "new 0"]}
    rollfuzz.do "convert-region" {on = "parent 2", types = [index], values = ["operand 0"]}
    rollfuzz.do "split-block"
    rollfuzz.do "modify-operands" {values = ["piece 0"]}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: index, %b1_1: index):
  %v1 = "rf.b"(%b1_0, %b1_1) {note = 3} : (index, index) -> (index) loc("op1")
  %v2 = "rf.b"(%b1_0) {note = 2} : (index) -> (index) loc("op2")
  %v3 = "rf.a"(%b1_1, %v2) : (index, index) -> (index) loc("op3")
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
