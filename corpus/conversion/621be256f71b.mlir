rollfuzz.case version 1 attributes {listener} {
  rollfuzz.converter {index = [i32]}
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace-with-new" {on = "new 1", types = [index]}
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 2, types = [i8], values = ["new 1", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, generates = "rf.d", rehearse = 4} {
    rollfuzz.do "create" {op = "rf.e", types = [index, index], index = 102}
    rollfuzz.do "remap" {values = ["operand 0", "new 0", "original 1", "new 1"]}
    rollfuzz.do "convert" {op = "rf.e", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4} {
    rollfuzz.do "create" {op = "rf.b", values = ["operand 0"], index = 30}
    rollfuzz.do "replace"
  }
}
"rf.top"() ({
  %v1 = "rf.b"() {note = 2} : () -> (index) loc("op1")
  %v2 = "rf.const"() : () -> (index) loc("op2")
  "rf.graph"(%v1) ({
  ^b2:
  }, {
    %v4 = "rf.b"(%v1, %v1) : (index, index) -> (index) loc("op4")
  }) {note = 1} : (index) -> () loc("op3")
  %v5 = "rf.a"(%v1) ({
  ^b4(%b4_0: index):
  }) {note = 1} : (index) -> (index) loc("op5")
}) : () -> () loc("op0")
