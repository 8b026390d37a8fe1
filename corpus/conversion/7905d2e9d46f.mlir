rollfuzz.case version 1 attributes {keep_casts, no_sets, twin = "reuse", reuse = "aimed", pass_over = 34820} {
  rollfuzz.converter {i1 = [i64], i32 = [i64], style = "sparse", keeps_odd}
  rollfuzz.converter {source = "missing", style = "by-value"}
  rollfuzz.converter {i1 = [i64], i32 = [i64], i64 = [i32]}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state", veto_note}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-state", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 2} {
    rollfuzz.do "erase" {on = "new 0"}
    rollfuzz.do "modify-two" {at = "other 14", state = 3, index = 5}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 2, pdl = "ranges", rehearse = 2} {
    rollfuzz.do "modify-operands" {values = ["new-value 0", "original 1", "scope 1", "argument 1"]}
    rollfuzz.do "create" {at = "inner 0", op = "rf.b", types = [i1], values = ["piece 0"], index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", plain} {
    rollfuzz.do "split-block" {at = "def 0"}
    rollfuzz.do "modify-operands" {values = ["operand 0", "argument 0"]}
    rollfuzz.do "convert" {op = "rf.e", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 3, benefit = 2, converter = 2, one_to_one, rehearse = 0} {
    rollfuzz.do "modify-operands" {on = "inner 0", values = ["operand 2", "argument 0", "piece 0"], cancel}
    rollfuzz.do "create" {op = "rf.d", types = [i1], values = ["new-value 0"], index = 1}
    rollfuzz.do "modify-two" {at = "parent 0"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 5} {
    rollfuzz.do "move-before" {at = "parent 2"}
    rollfuzz.do "modify-two" {on = "def 1", at = "new 0", state = 2}
    rollfuzz.do "flatten-region"
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 1, types = [i64, i32], values = ["operand 0", "operand 0", "piece 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i32):
  %v1 = "rf.a"(%b1_0, %b1_1, %b1_1, %b1_1) : (i32, i32, i32, i32) -> (i32) loc("op1")
  %v2:2 = "rf.a"(%b1_1) {note = 1} : (i32) -> (i64, i64) loc("op2")
  "rf.b"(%b1_1, %b1_1, %b1_1, %b1_0) ({
  ^b2(%b2_0: i32):
    %v4 = "rf.a"(%b2_0, %b2_0) ({
    ^b3:
    }) : (i32, i32) -> (i1) loc("op4")
  }, {
  ^b4(%b4_0: i32, %b4_1: i1):
    "rf.ret"() : () -> () loc("op5")
  }) : (i32, i32, i32, i32) -> () loc("op3")
  "rf.d"(%b1_1) : (i32) -> () loc("op6")
}) : () -> () loc("op0")
