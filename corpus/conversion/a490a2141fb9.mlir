rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i1 = [i64], f32 = [i1]}
  rollfuzz.fallback {others = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "replace" {values = ["new 1", "new 0", "scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.e", values = ["operand 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, rehearse = 2} {
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i1, %b1_2: f32, %b1_3: f32):
  %v1 = "rf.a"(%b1_3) <{state = 1}> : (f32) -> (i1) loc("op1")
  %v2 = "rf.e"(%b1_0, %b1_0) <{state = 3}> : (i64, i64) -> (i1) loc("op2")
}) : () -> () loc("op0")
