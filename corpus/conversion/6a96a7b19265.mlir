rollfuzz.case version 1 attributes {mode = "full", keep_casts, reconcile, twin = "no-rollback"} {
  rollfuzz.converter {i64 = [i1], index = [], target = "fails"}
  rollfuzz.converter {f32 = [f32, f32]}
  rollfuzz.fallback {dialect = "by-types", layered}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.b", when = 0, benefit = 3, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.e", fold = "operands", types = [i64], values = ["original 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", pdl = "ranges", recursive, rehearse = 4} {
    rollfuzz.do "replace" {on = "def 6"}
    rollfuzz.do "merge-blocks" {values = ["original 0", "operand 1", "operand 6", "scope 1"], index = 22}
    rollfuzz.do "create" {op = "rf.d", state = 3, types = [i64, i64], values = ["operand 1", "operand 5", "piece 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", values = ["scope 2", "new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", pdl = "ranges", recursive, rehearse = 3} {
    rollfuzz.do "replace" {on = "def 6"}
    rollfuzz.do "merge-blocks" {values = ["original 0", "operand 1", "operand 6", "scope 1"], index = 22}
    rollfuzz.do "modify-attribute" {on = "user 0", fold = "in-place", index = 610}
    rollfuzz.do "modify-attribute" {index = 21}
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: i1):
  "rf.a"(%b1_1, %b1_0, %b1_1) {note = 3} : (i1, index, i1) -> () loc("op1")
  %v2 = "rf.b"(%b1_0, %b1_0) : (index, index) -> (i64) loc("op2")
  "rf.b"(%b1_0, %v2, %v2, %v2) : (index, i64, i64, i64) -> () loc("op3")
  %v4:8 = "rf.a"() <{state = 3}> ({
  ^b2(%b2_0: i8, %b2_1: i64, %b2_2: i64):
    "rf.br"()[^b4, ^b5] : () -> () loc("op5")
  ^b3(%b3_0: i8):
    "rf.ret"() : () -> () loc("op6")
  ^b4(%b4_0: i8):
    "rf.br"()[^b3] <{state = 1}> : () -> () loc("op7")
  ^b5(%b5_0: i64):
    "rf.ret"() : () -> () loc("op8")
  }, {
  ^b6(%b6_0: i1):
  }) : () -> (i64, i8, i8, i8, i1, i64, i1, i64) loc("op4")
  "rf.ret"(%b1_1) <{state = 2}> : (i1) -> () loc("op9")
}) : () -> () loc("op0")
