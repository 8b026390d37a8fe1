rollfuzz.case version 1 attributes {mode = "analysis", listener, detached, keep_casts, label_casts, twin = "no-rollback"} {
  rollfuzz.converter {f32 = [], index = [f32]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, rehearse = 2} {
    rollfuzz.do "modify-properties"
    rollfuzz.do "replace-chosen-uses" {values = ["piece 1", "new-value 0", "argument 0"], index = 426}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "modify-to-new-block" {index = 4}
    rollfuzz.do "convert-signature" {on = "def 1", types = [index], values = ["new 0", "operand 0"], index = 143}
    rollfuzz.do "modify-to-new-block" {cancel}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4} {
    rollfuzz.do "replace-with-new" {op = "rf.c", state = 2, fold = "unbuildable", types = [i64], values = ["piece 1"]}
    rollfuzz.do "move-before" {at = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 2} {
    rollfuzz.do "modify-to-new-op" {on = "user 1", op = "rf.d", state = 3, types = [f32]}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, one_to_one} {
    rollfuzz.do "fail"
    rollfuzz.do "modify-properties" {on = "other 7", cancel}
    rollfuzz.do "modify-successor" {on = "new 0", state = 1, fold = "constant-0"}
    rollfuzz.do "modify-properties" {state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2} {
    rollfuzz.do "modify-to-new-block" {on = "user 5"}
    rollfuzz.do "flatten-region" {on = "user 0", index = 166}
    rollfuzz.do "convert-region" {on = "other 11", types = [f32], values = ["new 1"], index = 9}
    rollfuzz.do "modify-successor" {on = "def 1", index = 586}
    rollfuzz.do "modify-properties" {on = "def 1", fold = "unbuildable"}
    rollfuzz.do "modify-successor"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1 = "rf.c"(%b1_0) <{fold = "unbuildable"}> : (f32) -> (index) loc("op1")
  %v2 = "rf.e"(%v1, %v1) <{state = 2}> {note = 1} : (index, index) -> (index) loc("op2")
  %v3:7 = "rf.a"(%b1_0) <{fold = "unbuildable"}> : (f32) -> (f32, f32, index, index, index, i64, index) loc("op3")
  %v4 = "rf.a"(%v3#3, %v3#0) <{fold = "constant-0"}> : (index, f32) -> (index) loc("op4")
  %v5 = "rf.b"(%v4) <{state = 3}> : (index) -> (index) loc("op5")
  "rf.b"(%b1_0) <{fold = "operands"}> {note = 3} : (f32) -> () loc("op6")
  "rf.e"(%v3#6, %v5, %v3#6, %v3#0) : (index, index, index, f32) -> () loc("op7")
}) : () -> () loc("op0")
