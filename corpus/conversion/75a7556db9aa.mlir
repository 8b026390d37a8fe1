rollfuzz.case version 1 attributes {folding = "after-patterns", keep_casts, twin = "no-rollback"} {
  rollfuzz.converter {i1 = [index, i1], target = "missing"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3} {
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, rehearse = 3} {
    rollfuzz.do "replace-uses" {values = ["operand 0", "operand 1"]}
    rollfuzz.do "remap" {values = ["new 0", "scope 4", "new-value 2", "argument 1"]}
    rollfuzz.do "modify-properties" {state = 1}
    rollfuzz.do "fail"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: index, %b1_2: i1):
  %v1 = "rf.d"(%b1_0, %b1_2) <{state = 2}> {note = 3} : (i1, i1) -> (i1) loc("op1")
  %v2:4 = "rf.a"(%b1_2, %b1_1, %b1_0) : (i1, index, i1) -> (index, index, i1, index) loc("op2")
  "rf.b"(%v2#1, %v2#0, %b1_0, %b1_2, %v2#2) <{state = 3}> : (index, index, i1, i1, i1) -> () loc("op3")
  %v4 = "rf.b"() <{state = 1}> : () -> (index) loc("op4")
  "rf.ret"() <{state = 2}> : () -> () loc("op5")
}) : () -> () loc("op0")
