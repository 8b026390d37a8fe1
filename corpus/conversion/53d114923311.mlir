rollfuzz.case version 1 attributes {folding = "never", listener, keep_casts} {
  rollfuzz.converter {i8 = [i1, i8, i8], index = [f32]}
  rollfuzz.converter {i8 = [index], index = [i8]}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, recursive} {
    rollfuzz.do "replace-uses" {values = ["operand 1"]}
    rollfuzz.do "replace" {values = ["new 1", "operand 0", "new 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.b"(%b1_0, %b1_0) : (i8, i8) -> (i1) loc("op1")
  %v2 = "rf.b"(%b1_0, %b1_0) <{state = 1}> {note = 1} : (i8, i8) -> (f32) loc("op2")
  "rf.ret"() : () -> () loc("op3")
}) : () -> () loc("op0")
