rollfuzz.case version 1 attributes {detached, keep_casts, reconcile, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i1 = [i8]}
  rollfuzz.converter {f32 = [i8, i8]}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.const", benefit = 2, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [f32], values = ["original 1", "new 2", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "create" {op = "rf.d", state = 2, types = [f32], values = ["new 0"], index = 1}
    rollfuzz.do "erase-results" {on = "def 0", index = 583}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.c"} {
    rollfuzz.do "modify-to-new-op" {op = "rf.d", state = 1, types = [i8]}
  }
  rollfuzz.pattern attributes {root = "rf.e", benefit = 4} {
    rollfuzz.do "inline-region" {at = "other 5", index = 2}
    rollfuzz.do "modify-to-new-op" {op = "rf.d", state = 3, types = [i1, i1]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: f32):
  %v1 = "rf.const"() : () -> (i1) loc("op1")
  %v2 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_1) : (i1, i1, i1, f32) -> (i8) loc("op2")
  %v3 = "rf.b"(%v1, %b1_1) <{state = 2}> : (i1, f32) -> (i8) loc("op3")
}) : () -> () loc("op0")
