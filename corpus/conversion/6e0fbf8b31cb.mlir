rollfuzz.case version 1 attributes {no_rollback, twin = "heap"} {
  rollfuzz.converter {i1 = [f32], f32 = [i1], source = "fails"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state", recursive = "always"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, one_to_one, generates = "rf.b", also_generates = "rf.d"} {
    rollfuzz.do "move-before" {on = "other 14", at = "user 0"}
    rollfuzz.do "move-before" {on = "new 1"}
    rollfuzz.do "clone" {on = "other 0"}
    rollfuzz.do "remap" {values = ["piece 0"]}
    rollfuzz.do "convert" {index = 9}
    rollfuzz.do "convert" {op = "rf.b", fold = "operands", index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, generates = "rf.d", also_generates = "rf.e", rehearse = 0} {
    rollfuzz.do "clone" {at = "other 6"}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 2, converter = 0, generates = "rf.d"} {
    rollfuzz.do "replace-chosen-uses" {on = "def 0", values = ["scope 0"], repeat = 3}
    rollfuzz.do "replace-with-new" {on = "user 1", op = "rf.d", types = [i1, i64], values = ["new 1", "scope 0"]}
    rollfuzz.do "replace-multiple" {on = "inner 1", values = ["argument 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i64):
  %v1 = "rf.a"(%b1_1) : (i64) -> (f32) loc("op1")
  %v2 = "rf.b"() : () -> (i64) loc("op2")
  %v3 = "rf.b"(%b1_0, %b1_1, %v1) <{fold = "in-place"}> : (i64, i64, f32) -> (i64) loc("op3")
  %v4:5 = "rf.e"(%v3, %v3, %v2, %v2) : (i64, i64, i64, i64) -> (i1, i64, i1, f32, i1) loc("op4")
  %v5 = "rf.b"() : () -> (i1) loc("op5")
}) : () -> () loc("op0")
