rollfuzz.case version 1 attributes {mode = "analysis", reconcile, no_rollback, no_sets, roots = 43304} {
  rollfuzz.converter
  rollfuzz.converter {i32 = [i32, i32, i32]}
  rollfuzz.converter {i32 = [i32, i32]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, rehearse = 0} {
    rollfuzz.do "modify-attribute" {index = 14}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 2, rehearse = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "convert-function"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "inline-region" {at = "new 0", index = 13}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "create" {at = "other 7", op = "rf.d", types = [i32], values = ["operand 0"], index = 553}
    rollfuzz.do "modify-operands" {values = ["new 0", "new-value 0", "scope 0", "piece 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 2} {
    rollfuzz.do "replace-multiple" {values = ["new 0"]}
    rollfuzz.do "create" {at = "other 11", op = "rf.e", types = [i32, i32], values = ["new 1"], index = 13}
    rollfuzz.do "replace" {values = ["scope 1", "original 0"]}
    rollfuzz.do "remap" {values = ["new 6", "new 0", "argument 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  %v1 = "builtin.unrealized_conversion_cast"(%b1_0) : (i32) -> (i32) loc("op1")
  %v2 = "rf.c"(%b1_0, %b1_0, %b1_0, %v1) <{state = 1}> {note = 1} : (i32, i32, i32, i32) -> (i32) loc("op2")
  %v3:3 = "rf.b"(%b1_0) <{fold = "constant-1"}> ({
  ^b2(%b2_0: i32, %b2_1: i32, %b2_2: i32):
  }) : (i32) -> (i32, i32, i32) loc("op3")
}) : () -> () loc("op0")
