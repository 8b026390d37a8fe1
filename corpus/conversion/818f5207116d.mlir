rollfuzz.case version 1 attributes {detached, keep_casts} {
  rollfuzz.converter {i1 = [i8], i32 = [i8, i8]}
  rollfuzz.converter {i32 = [i1]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", plain, rehearse = 0} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [f32, i1]}
  }
  rollfuzz.pattern attributes {root = "rf.a", plain, rehearse = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "move-after" {at = "parent 2"}
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "erase" {on = "other 0"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i1, %b1_2: f32):
  %v1 = "rf.const"() : () -> (i1) loc("op1")
  %v2 = "rf.a"(%b1_2) : (f32) -> (i8) loc("op2")
  %v3 = "rf.b"(%b1_0) <{state = 2}> : (i8) -> (i8) loc("op3")
}) : () -> () loc("op0")
