rollfuzz.case version 1 {
  rollfuzz.converter {style = "by-value"}
  rollfuzz.converter {i1 = []}
  rollfuzz.converter {i1 = [], i32 = [i32, i1], keeps_odd}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", when = 2, benefit = 2} {
    rollfuzz.do "forward" {index = 23}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1} {
    rollfuzz.do "inline-region" {index = 3}
    rollfuzz.do "replace" {on = "def 4", values = ["operand 0", "operand 0", "operand 0"]}
    rollfuzz.do "replace-multiple" {values = ["new 2", "new 0", "new 0"]}
  }
  rollfuzz.pattern attributes {converter = 2, pdl = "singles"} {
    rollfuzz.do "erase-results" {on = "parent 3", index = 9}
    rollfuzz.do "replace-multiple" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 1} {
    rollfuzz.do "move-after" {on = "other 15"}
    rollfuzz.do "replace-with-new" {on = "inner 4", op = "rf.graph", types = [i1, i32], values = ["new 3"]}
    rollfuzz.do "remap"
    rollfuzz.do "replace-multiple" {values = ["new 2", "new 4"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i32, %b1_1: i1, %b1_2: i32):
  %v1:2 = "rf.b"(%b1_0, %b1_2, %b1_0, %b1_1) : (i32, i32, i32, i1) -> (i32, i1) loc("op1")
  %v2 = "rf.a"(%b1_1) {note = 1} : (i1) -> (i1) loc("op2")
}) : () -> () loc("op0")
