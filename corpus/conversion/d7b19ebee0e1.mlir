rollfuzz.case version 1 attributes {mode = "full", folding = "after-patterns", reconcile, twin = "heap"} {
  rollfuzz.converter {i1 = [f32, i1], f32 = [i1, i1, f32]}
  rollfuzz.legality "rf.b" {is = "by-types", recursive = "always"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.b", index = 7}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "modify-to-new-op" {on = "def 0", op = "rf.e", state = 1, types = [i1, i1]}
    rollfuzz.do "convert" {op = "rf.e", index = 17}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  "rf.c"(%b1_0, %b1_0) : (i1, i1) -> () loc("op1")
  %v2:2 = "rf.b"(%b1_0, %b1_0) ({
  ^b2(%b2_0: i1, %b2_1: f32):
    "rf.br"()[^b3] <{state = 3}> : () -> () loc("op3")
  ^b3(%b3_0: i1, %b3_1: f32, %b3_2: f32):
    "rf.ret"() : () -> () loc("op4")
  }) {note = 2} : (i1, i1) -> (f32, i1) loc("op2")
  "rf.br"()[^b4] : () -> () loc("op5")
^b4(%b4_0: f32):
  %v6 = "rf.a"(%b4_0, %v2#1) : (f32, i1) -> (i1) loc("op6")
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
