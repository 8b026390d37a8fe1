rollfuzz.case version 1 attributes {listener, keep_casts, reconcile, no_rollback, no_sets, twin = "reuse", reuse = "aimed", pass_over = 4144} {
  rollfuzz.converter {i32 = [i8], index = [], target = "fails"}
  rollfuzz.fallback {others = "by-state", layered}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.c", converter = 0, recursive, generates = "rf.a", also_generates = "rf.b"} {
    rollfuzz.do "forward" {index = 474}
  }
  rollfuzz.pattern attributes {root = "rf.c", when = 1, benefit = 2, generates = "rf.b", also_generates = "rf.c"} {
    rollfuzz.do "replace-multiple" {values = ["new 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", generates = "rf.c", rehearse = 0} {
    rollfuzz.do "create-with-builder-block" {op = "rf.e", types = [i8], values = ["operand 1"]}
    rollfuzz.do "replace-multiple" {values = ["piece 0", "scope 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, generates = "rf.c"} {
    rollfuzz.do "merge-blocks" {on = "new 1", values = ["new 1", "argument 0"]}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, one_to_one, recursive} {
    rollfuzz.do "modify-to-new-block" {on = "new 1"}
    rollfuzz.do "modify-two" {at = "new 0", index = 14}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, generates = "rf.e", also_generates = "rf.c"} {
    rollfuzz.do "merge-blocks" {values = ["argument 3", "original 1"], index = 19}
    rollfuzz.do "create" {at = "other 6", op = "rf.d", fold = "constant-1", types = [i32], values = ["argument 4", "argument 0", "new-value 0", "argument 0"], index = 4}
    rollfuzz.do "modify-operands" {values = ["piece 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i64):
  %v1 = "rf.a"(%b1_0, %b1_1, %b1_1) : (i8, i64, i64) -> (i8) loc("op1")
  %v2:3 = "rf.b"(%b1_0) <{fold = "unbuildable"}> : (i8) -> (i32, i32, i64) loc("op2")
  %v3:2 = "rf.a"(%v2#0) <{state = 2}> ({
  ^b2(%b2_0: index):
    "rf.ret"() <{state = 2}> : () -> () loc("op4")
  }, {
    %v5:2 = "rf.c"(%v2#0, %v2#0) : (i32, i32) -> (i32, i8) loc("op5")
    "rf.e"(%v5#1, %v5#1, %v5#1) <{fold = "unbuildable"}> : (i8, i8, i8) -> () loc("op6")
    %v7 = "rf.b"(%v5#0, %v2#2) <{fold = "constant-0"}> {note = 1} : (i32, i64) -> (i32) loc("op7")
    "rf.ret"(%v7) <{state = 2}> : (i32) -> () loc("op8")
  }) : (i32) -> (i8, i32) loc("op3")
  %v9:3 = "rf.a"(%v3#0) : (i8) -> (index, i32, i32) loc("op9")
  "rf.a"(%v3#0) {note = 3} : (i8) -> () loc("op10")
  "rf.ret"() <{state = 1}> : () -> () loc("op11")
}) : () -> () loc("op0")
