rollfuzz.case version 1 attributes {mode = "full", listener, no_rollback, twin = "heap"} {
  rollfuzz.converter {i1 = [i1, f32, f32], f32 = [f32, f32, f32], keeps_odd}
  rollfuzz.converter {i1 = [i64], i64 = [f32]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 1} {
    rollfuzz.do "replace" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "modify-to-new-op" {op = "rf.b", types = [i1]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 2} {
    rollfuzz.do "convert-results"
    rollfuzz.do "forward" {index = 7}
  }
  rollfuzz.pattern attributes {root = "rf.b", recursive, rehearse = 5} {
    rollfuzz.do "inline-region" {on = "new 3", at = "def 0"}
    rollfuzz.do "erase" {on = "other 12"}
    rollfuzz.do "split-block" {state = 3}
    rollfuzz.do "convert" {op = "rf.d", state = 3, index = 9}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 2} {
    rollfuzz.do "convert-results"
    rollfuzz.do "forward" {index = 7}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 2} {
    rollfuzz.do "convert-results"
    rollfuzz.do "forward" {index = 7}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.d", index = 268}
  }
}
"rf.top"() ({
  %v1 = "rf.d"() : () -> (f32) loc("op1")
  %v2 = "rf.b"(%v1, %v1) {note = 1} : (f32, f32) -> (f32) loc("op2")
  "rf.e"(%v2) : (f32) -> () loc("op3")
  %v4 = "rf.d"(%v1, %v1) : (f32, f32) -> (f32) loc("op4")
  %v5:6 = "rf.a"(%v4) : (f32) -> (i1, f32, i1, i1, f32, f32) loc("op5")
  %v6:2 = "rf.c"(%v5#0) : (i1) -> (f32, f32) loc("op6")
  %v7 = "rf.e"(%v6#0, %v5#1, %v6#1) <{state = 2}> : (f32, f32, f32) -> (f32) loc("op7")
  %v8 = "rf.b"(%v6#0) <{state = 2}> : (f32) -> (i64) loc("op8")
  "rf.br"(%v7)[^b2] <{state = 1}> : (f32) -> () loc("op9")
^b2(%b2_0: f32, %b2_1: f32):
  "rf.ret"() : () -> () loc("op10")
}) : () -> () loc("op0")
