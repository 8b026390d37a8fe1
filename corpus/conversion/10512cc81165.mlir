rollfuzz.case version 1 attributes {keep_casts, reconcile, no_rollback, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {source = "fails"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {benefit = 4, converter = 0} {
    rollfuzz.do "create-block" {fold = "operands", types = [i8], index = 558, repeat = 6}
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["original 1", "argument 0", "new 2", "piece 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0, rehearse = 3} {
    rollfuzz.do "create" {op = "rf.e", types = [i1, i1], values = ["original 0"], index = 22}
    rollfuzz.do "replace" {values = ["argument 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, rehearse = 2} {
    rollfuzz.do "replace-with-new" {on = "new 3", fold = "operands", types = [i8], values = ["argument 4", "new-value 0"], repeat = 1}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.e"() : () -> (i8) loc("op1")
  %v2 = "rf.b"(%b1_0) <{state = 1}> ({
  ^b2(%b2_0: i8):
    "rf.c"(%b2_0) <{fold = "operands", state = 1}> {note = 3} : (i8) -> () loc("op3")
    %v4 = "rf.b"(%b2_0, %v1, %b1_0) : (i8, i8, i8) -> (i8) loc("op4")
  }) {note = 3} : (i8) -> (f32) loc("op2")
  %v5 = "rf.c"(%v1) : (i8) -> (i1) loc("op5")
  "rf.a"(%v2) <{fold = "constant-0"}> : (f32) -> () loc("op6")
  %v7 = "rf.a"(%v2, %v2) <{fold = "constant-1"}> : (f32, f32) -> (f32) loc("op7")
  "rf.ret"() <{state = 1}> : () -> () loc("op8")
}) : () -> () loc("op0")
