rollfuzz.case version 1 attributes {mode = "full", detached, label_casts} {
  rollfuzz.converter {f32 = []}
  rollfuzz.converter {f32 = "fails"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "replace" {on = "other 0", values = ["operand 1"]}
    rollfuzz.do "convert-signature" {on = "new 0", values = ["new 0"]}
    rollfuzz.do "modify-successor"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 0} {
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 174}
    rollfuzz.do "convert" {op = "rf.d", state = 3, index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "builtin.unrealized_conversion_cast"(%b1_0) : (i64) -> (i64) loc("op1")
  %v2 = "builtin.unrealized_conversion_cast"(%b1_0, %v1) : (i64, i64) -> (f32) loc("op2")
}) : () -> () loc("op0")
