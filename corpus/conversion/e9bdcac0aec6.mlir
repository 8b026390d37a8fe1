rollfuzz.case version 1 attributes {mode = "full", keep_casts, reconcile, twin = "no-rollback"} {
  rollfuzz.converter {f32 = [i8], style = "sparse"}
  rollfuzz.converter {i8 = [], f32 = [i8, i8], target = "fails", style = "sparse"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-types", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {converter = 0, recursive} {
    rollfuzz.do "create" {at = "def 3", op = "rf.d", types = [i8, i8], values = ["new-value 2", "original 0"], index = 1}
    rollfuzz.do "convert" {op = "rf.d", index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0, generates = "rf.b"} {
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, converter = 1} {
    rollfuzz.do "move-before" {on = "new 0", at = "other 15"}
    rollfuzz.do "create" {op = "rf.d", state = 1, types = [f32], values = ["original 1"], index = 1}
    rollfuzz.do "create" {at = "inner 0", op = "rf.d", types = [i8, f32], values = ["new 0"], index = 13}
    rollfuzz.do "convert" {op = "rf.d", state = 3, index = 482}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, recursive, rehearse = 0} {
    rollfuzz.do "convert" {op = "rf.e", state = 2, index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", plain} {
    rollfuzz.do "modify-successor" {state = 1, index = 408}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: f32):
  %v1:2 = "rf.b"(%b1_0) <{state = 2}> : (f32) -> (f32, f32) loc("op1")
  %v2 = "rf.a"(%b1_0, %v1#0, %b1_0) : (f32, f32, f32) -> (f32) loc("op2")
  %v3 = "rf.c"(%b1_0) {note = 3} : (f32) -> (i8) loc("op3")
  "rf.ret"(%v1#0) <{state = 3}> : (f32) -> () loc("op4")
}) : () -> () loc("op0")
