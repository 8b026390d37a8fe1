rollfuzz.case version 1 {
  rollfuzz.converter {i64 = [i64, i1, f32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal", recursive = "without-note"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "erase-block" {index = 1}
    rollfuzz.do "create-block" {on = "new 1", types = [i1], index = 8}
    rollfuzz.do "replace" {values = ["new 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["operand 0", "original 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d", index = 8}
    rollfuzz.do "replace" {on = "inner 3", values = ["operand 0", "new 0"]}
    rollfuzz.do "replace-with-new" {on = "parent 0", values = ["new 0", "new 0", "new 5"]}
    rollfuzz.do "replace" {values = ["new-value 0", "new 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32):
  %v1 = "rf.d"(%b1_1) : (f32) -> (i1) loc("op1")
  %v2 = "rf.b"(%b1_1, %b1_1, %b1_1, %v1) {note = 1} : (f32, f32, f32, i1) -> (i8) loc("op2")
}) : () -> () loc("op0")
