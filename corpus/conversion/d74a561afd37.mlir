rollfuzz.case version 1 attributes {keep_casts, twin = "skipped"} {
  rollfuzz.fallback {dialect = "illegal"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", recursive} {
    rollfuzz.do "convert" {op = "rf.e", state = 3, index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "erase"
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1 = "rf.b"(%b1_0) <{fold = "constant-0"}> : (f32) -> (f32) loc("op1")
  %v2 = "rf.a"(%v1) : (f32) -> (index) loc("op2")
  %v3 = "rf.a"(%v2, %v2, %b1_0) ({
  ^b2(%b2_0: index):
  }) {note = 1} : (index, index, f32) -> (index) loc("op3")
}) : () -> () loc("op0")
