rollfuzz.case version 1 attributes {mode = "full", no_rollback, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {index = [i1]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.c", converter = 0, rehearse = 2} {
    rollfuzz.do "replace" {values = ["new-value 3", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4, converter = 0, rehearse = 5} {
    rollfuzz.do "create-with-builder-block" {op = "rf.e", state = 2, types = [index], values = ["new 1", "operand 0"]}
    rollfuzz.do "split-block" {fold = "operands"}
    rollfuzz.do "create-with-builder-block" {op = "rf.e", state = 2, types = [index], values = ["new 1", "operand 0"]}
    rollfuzz.do "create" {op = "rf.e", fold = "constant-0", types = [i1], values = ["new 4"], index = 14}
    rollfuzz.do "replace-multiple" {values = ["operand 1", "new 2"]}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: index, %b1_1: i1, %b1_2: i1):
  %v1 = "rf.d"(%b1_1) : (i1) -> (i1) loc("op1")
  %v2 = "rf.b"(%b1_2, %b1_1, %v1, %b1_1) : (i1, i1, i1, i1) -> (i1) loc("op2")
  %v3 = "rf.d"(%v2, %v2) <{fold = "constant-1"}> : (i1, i1) -> (i1) loc("op3")
  %v4:8 = "rf.b"(%v3, %v2, %v1, %v2) <{fold = "unbuildable", state = 2}> ({
  ^b2(%b2_0: i1):
  }) : (i1, i1, i1, i1) -> (i1, index, index, i1, i1, i1, i1, i1) loc("op4")
}) : () -> () loc("op0")
