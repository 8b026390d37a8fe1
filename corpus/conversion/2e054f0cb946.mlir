rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i8 = [f32, f32], f32 = [i8, i8], source = "fails"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [f32]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, recursive, generates = "rf.b"} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "erase-block" {on = "new 0", index = 5}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace" {values = ["new 1"]}
    rollfuzz.do "modify-two" {on = "other 3", index = 13}
    rollfuzz.do "create" {op = "rf.e", types = [f32, i8], index = 533}
    rollfuzz.do "replace" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace" {values = ["new 1"]}
    rollfuzz.do "modify-two" {on = "other 3", index = 13}
    rollfuzz.do "create" {op = "rf.e", types = [f32, i8], index = 533}
    rollfuzz.do "replace" {values = ["new 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  "rf.a"(%b1_0) <{state = 1}> : (i8) -> () loc("op1")
  %v2 = "rf.c"(%b1_0) {note = 1} : (i8) -> (i8) loc("op2")
  %v3 = "rf.b"(%b1_0, %b1_0) : (i8, i8) -> (i8) loc("op3")
  "rf.b"(%v2, %b1_0) : (i8, i8) -> () loc("op4")
  %v5 = "rf.d"(%b1_0, %v3, %b1_0) : (i8, i8, i8) -> (i8) loc("op5")
}) : () -> () loc("op0")
