rollfuzz.case version 1 attributes {keep_casts, no_rollback, twin = "heap"} {
  rollfuzz.converter {f32 = "fails"}
  rollfuzz.converter {i32 = [], f32 = [f32, i8]}
  rollfuzz.legality "rf.a" {is = "by-types", veto_note}
  rollfuzz.legality "rf.c" {is = "by-state", veto_note}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {converter = 1, one_to_one} {
    rollfuzz.do "replace" {values = ["operand 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.e", when = 2, benefit = 4, converter = 1} {
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 1, types = [i8], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 4} {
    rollfuzz.do "move-block" {at = "new 0", index = 486}
    rollfuzz.do "move-before"
    rollfuzz.do "replace" {on = "other 1"}
    rollfuzz.do "modify-to-new-block" {on = "new 2"}
    rollfuzz.do "merge-blocks" {values = ["new 0", "operand 0"], index = 23}
    rollfuzz.do "replace-uses" {at = "other 15", values = ["operand 1"]}
    rollfuzz.do "replace" {values = ["new 0", "operand 1", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.e"} {
    rollfuzz.do "modify-operands" {on = "new 1", values = ["new 2"]}
    rollfuzz.do "inline-region" {on = "other 4", index = 4}
    rollfuzz.do "modify-successor" {on = "user 4", state = 3}
    rollfuzz.do "replace-uses" {values = ["operand 0"]}
    rollfuzz.do "modify-to-new-block" {index = 178, cancel}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i8]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "legalize-op"
    rollfuzz.do "replace-with-new" {on = "def 3", op = "rf.c", types = [i8, f32]}
    rollfuzz.do "modify-operands" {values = ["new 0", "new 0", "operand 2", "original 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1} {
    rollfuzz.do "convert-function"
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.e", converter = 0} {
    rollfuzz.do "convert-results"
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1:6 = "rf.a"(%b1_0) : (i8) -> (i8, f32, i8, i1, i8, f32) loc("op1")
  %v2 = "rf.e"(%v1#0, %v1#4) : (i8, i8) -> (f32) loc("op2")
  "rf.br"()[^b2] <{state = 3}> : () -> () loc("op3")
^b2(%b2_0: i1, %b2_1: f32, %b2_2: i1):
  %v4 = "rf.b"(%b2_0, %b2_2, %b2_2, %b2_0, %b2_2, %b2_2, %v1#4, %b2_1) : (i1, i1, i1, i1, i1, i1, i8, f32) -> (i1) loc("op4")
  %v5 = "rf.a"(%v1#4, %v4) : (i8, i1) -> (f32) loc("op5")
  "rf.ret"() : () -> () loc("op6")
}) : () -> () loc("op0")
