rollfuzz.case version 1 attributes {mode = "full", detached, keep_casts} {
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern {
    rollfuzz.do "modify-successor" {state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 0} {
    rollfuzz.do "replace-multiple" {values = ["scope 1", "new-value 1", "new 6", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32, %b1_2: f32):
  %v1 = "rf.b"(%b1_1, %b1_0, %b1_1) : (f32, f32, f32) -> (i8) loc("op1")
  %v2 = "rf.e"() {note = 2} : () -> (i8) loc("op2")
  %v3 = "rf.const"() : () -> (index) loc("op3")
  %v4 = "rf.c"(%v3, %b1_1, %v3) <{state = 2}> : (index, f32, index) -> (index) loc("op4")
}) : () -> () loc("op0")
