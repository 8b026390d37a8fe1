rollfuzz.case version 1 attributes {mode = "full", keep_casts} {
  rollfuzz.converter {f32 = [i64, i64], source = "missing"}
  rollfuzz.converter {i8 = [i64], i64 = [i8], index = [index, i64]}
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
  rollfuzz.pattern attributes {benefit = 2, converter = 0, rehearse = 1} {
    rollfuzz.do "modify-operands" {state = 3, values = ["scope 1", "scope 0", "original 5"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, recursive, rehearse = 0} {
    rollfuzz.do "move-block" {on = "user 0", at = "new 1", state = 3, fold = "constant-0"}
    rollfuzz.do "replace-multiple" {values = ["scope 1"]}
    rollfuzz.do "remap" {at = "other 1", values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, recursive, rehearse = 0} {
    rollfuzz.do "move-block" {state = 3, fold = "constant-0"}
    rollfuzz.do "replace-multiple" {values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "merge-blocks" {values = ["operand 1"], index = 107}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1, rehearse = 2} {
    rollfuzz.do "modify-attribute" {index = 604}
    rollfuzz.do "convert-region" {types = [i64, i64], values = ["operand 1", "new 1"], index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.const", benefit = 2, converter = 1} {
    rollfuzz.do "convert" {op = "rf.e", index = 497}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: f32):
  %v1 = "rf.const"() : () -> (i32) loc("op1")
  "rf.a"(%b1_0, %b1_0, %b1_1, %v1) <{fold = "constant-0"}> : (i32, i32, f32, i32) -> () loc("op2")
  %v3 = "rf.e"(%v1, %v1) : (i32, i32) -> (i32) loc("op3")
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
