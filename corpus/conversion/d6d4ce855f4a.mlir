rollfuzz.case version 1 attributes {listener} {
  rollfuzz.converter {i8 = [index], f32 = [i1]}
  rollfuzz.converter {f32 = [i8, i8]}
  rollfuzz.legality "rf.a" {is = "by-state", recursive = "without-note"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "illegal", recursive = "without-note"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 0} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [i1]}
  }
  rollfuzz.pattern attributes {root = "rf.a", plain, rehearse = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 4} {
    rollfuzz.do "move-after"
    rollfuzz.do "replace" {on = "new 1"}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i32):
  "rf.ret"() : () -> () loc("op1")
}) : () -> () loc("op0")
