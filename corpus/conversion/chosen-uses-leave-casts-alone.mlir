rollfuzz.case version 1 attributes {no_rollback} {
  rollfuzz.converter {i1 = [i8]}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "create-or-fold"
    rollfuzz.do "clone-region"
    rollfuzz.do "replace-chosen-uses" {values = ["operand 2"]}
    rollfuzz.do "create" {at = "other 12", op = "rf.d", values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
  "rf.e"() : () -> () loc("op2")
  %v3 = "rf.e"() : () -> (i1) loc("op3")
  "rf.d"() : () -> () loc("op4")
  %v5 = "rf.d"() ({
    "rf.a"() : () -> () loc("op6")
  }) : () -> (i8) loc("op5")
  "rf.a"(%v3, %v5, %v5) : (i1, i8, i8) -> () loc("op7")
}) : () -> () loc("op0")
