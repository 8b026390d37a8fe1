rollfuzz.case version 1 attributes {detached, keep_casts, twin = "skipped"} {
  rollfuzz.converter {i8 = [], f32 = [i1]}
  rollfuzz.converter {f32 = [i8, i8]}
  rollfuzz.legality "rf.a" {is = "by-state", recursive = "without-note"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "illegal", recursive = "without-note"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "move-after" {at = "parent 2"}
    rollfuzz.do "leave-modification-open" {on = "new 2"}
    rollfuzz.do "convert" {op = "rf.d", state = 3}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i8, %b1_2: i1, %b1_3: f32):
  %v1 = "rf.const"() : () -> (i1) loc("op1")
  %v2 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_3) : (i1, i1, i1, f32) -> (i8) loc("op2")
  %v3 = "rf.e"() <{state = 3}> : () -> (i1) loc("op3")
  %v4 = "rf.b"(%b1_1, %b1_0) <{state = 2}> : (i8, i1) -> (i8) loc("op4")
}) : () -> () loc("op0")
