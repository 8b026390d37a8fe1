rollfuzz.case version 1 attributes {folding = "after-patterns", listener, detached, twin = "no-rollback"} {
  rollfuzz.converter {i1 = [i64], i32 = [i32, i32]}
  rollfuzz.converter {i64 = [i1], style = "sparse"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "clone-region" {on = "new 5", index = 5}
    rollfuzz.do "create-block" {on = "new 0", types = [index, i64], index = 2}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0, rehearse = 3} {
    rollfuzz.do "create" {at = "new 0", op = "rf.d", state = 2, types = [index, i64], index = 23}
    rollfuzz.do "clone" {at = "parent 1"}
    rollfuzz.do "split-block" {at = "parent 0"}
    rollfuzz.do "split-block" {at = "parent 0"}
    rollfuzz.do "modify-operands" {on = "user 2"}
    rollfuzz.do "replace" {values = ["new 2", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "create" {op = "rf.d", state = 3, types = [i64], values = ["scope 0", "new 2", "new 0"], index = 3}
    rollfuzz.do "move-block" {on = "new 3", index = 215}
    rollfuzz.do "modify-operands" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i1, %b1_1: i64):
  "rf.graph"(%b1_0, %b1_0, %b1_0, %b1_0) ({
    "rf.ret"() : () -> () loc("op2")
  }) : (i1, i1, i1, i1) -> () loc("op1")
  %v3:2 = "rf.b"(%b1_1, %b1_0) : (i64, i1) -> (i32, i32) loc("op3")
  %v4:2 = "rf.b"(%v3#1, %v3#1, %b1_0) : (i32, i32, i1) -> (i32, i64) loc("op4")
  %v5 = "rf.b"() : () -> (i1) loc("op5")
}) : () -> () loc("op0")
