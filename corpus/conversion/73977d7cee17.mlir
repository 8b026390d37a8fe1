rollfuzz.case version 1 attributes {listener, no_sets, twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i8, f32], f32 = [i8, i8, i8]}
  rollfuzz.converter {i8 = [i8, f32, i8], source = "fails", style = "sparse"}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, generates = "rf.d", also_generates = "rf.d"} {
    rollfuzz.do "create" {at = "new 2", op = "rf.d", fold = "unbuildable", types = [f32, f32, i8, i8, i8], values = ["piece 0", "new 0"], index = 9}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1, generates = "rf.c", also_generates = "rf.b", rehearse = 6} {
    rollfuzz.do "replace-with-new" {on = "other 6", op = "rf.e", types = [f32], values = ["new 0", "scope 0"]}
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create-block" {on = "def 0", types = [f32], index = 8, repeat = 3}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.c", types = [i8, f32], values = ["piece 1", "scope 0"]}
    rollfuzz.do "erase-block" {on = "def 1"}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4, converter = 0, one_to_one, generates = "rf.c"} {
    rollfuzz.do "erase-block" {index = 4}
    rollfuzz.do "modify-successor" {on = "new 0", fold = "unbuildable", index = 13}
    rollfuzz.do "modify-to-new-op" {op = "rf.d", fold = "in-place", types = [f32, i8]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, generates = "rf.d", also_generates = "rf.b", rehearse = 3} {
    rollfuzz.do "convert-function" {on = "parent 0", index = 606}
    rollfuzz.do "modify-successor" {state = 1, fold = "unbuildable"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: f32, %b1_2: i8):
  %v1 = "rf.b"(%b1_0, %b1_0, %b1_0, %b1_2) : (i8, i8, i8, i8) -> (i8) loc("op1")
  %v2 = "rf.a"(%b1_2, %b1_1) <{state = 3}> {note = 2} : (i8, f32) -> (f32) loc("op2")
  %v3 = "rf.b"(%b1_0, %b1_0) : (i8, i8) -> (f32) loc("op3")
  %v4 = "rf.b"(%v2, %b1_2, %b1_0) <{state = 1}> : (f32, i8, i8) -> (i8) loc("op4")
  "rf.a"(%v1) <{fold = "constant-1"}> : (i8) -> () loc("op5")
  %v6:2 = "rf.d"(%v4) <{state = 3}> : (i8) -> (f32, i8) loc("op6")
}) : () -> () loc("op0")
