rollfuzz.case version 1 attributes {mode = "full", keep_casts, label_casts} {
  rollfuzz.converter {i1 = [i1, i64, i8], i8 = "fails"}
  rollfuzz.converter {i8 = [i64], i64 = [i8], source = "missing"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "by-state"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, converter = 1, rehearse = 5} {
    rollfuzz.do "convert" {op = "rf.d", index = 176}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 263}
    rollfuzz.do "replace" {values = ["operand 1"]}
    rollfuzz.do "forward" {index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4, converter = 1} {
    rollfuzz.do "clone-region" {index = 121}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 3} {
    rollfuzz.do "inline-region" {index = 605}
    rollfuzz.do "create" {op = "rf.d", state = 3, values = ["new 5", "new 3"]}
    rollfuzz.do "replace" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", recursive} {
    rollfuzz.do "create" {op = "rf.c", types = [i1, i64], values = ["new 1", "operand 0"]}
    rollfuzz.do "split-block"
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2} {
    rollfuzz.do "create" {op = "rf.b", values = ["new 2", "scope 0", "operand 2"]}
    rollfuzz.do "create" {at = "new 0", op = "rf.d", types = [i64], values = ["new 1"], index = 8}
    rollfuzz.do "convert" {op = "rf.e", index = 3}
    rollfuzz.do "move-block" {index = 1}
    rollfuzz.do "convert-signature" {types = [i8], values = ["new 1"], index = 100}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i64, %b1_1: i64):
  %v1:2 = "rf.d"(%b1_1) {note = 1} : (i64) -> (i8, i8) loc("op1")
  %v2 = "builtin.unrealized_conversion_cast"(%b1_1, %v1#0, %b1_1, %b1_1) : (i64, i8, i64, i64) -> (i8) loc("op2")
  "rf.c"(%b1_0, %v2) : (i64, i8) -> () loc("op3")
  %v4:2 = "rf.c"(%b1_1, %b1_0) : (i64, i64) -> (i1, i64) loc("op4")
  "rf.ret"(%v4#0) : (i1) -> () loc("op5")
}) : () -> () loc("op0")
