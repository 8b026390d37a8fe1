rollfuzz.case version 1 attributes {listener, no_rollback, no_sets, twin = "reuse", reuse = "aimed", pass_over = 27033} {
  rollfuzz.converter {i1 = [i32], i32 = [i64], i64 = [i64, i32]}
  rollfuzz.converter {index = [i64], style = "by-value"}
  rollfuzz.converter {i64 = [i32]}
  rollfuzz.legality "rf.a" {is = "by-types", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 2, rehearse = 3} {
    rollfuzz.do "legalize-region" {index = 2}
    rollfuzz.do "inline-region" {index = 537}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 2} {
    rollfuzz.do "replace" {values = ["new 0", "piece 0", "operand 2", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: index, %b1_1: i64):
  "rf.b"(%b1_1, %b1_0, %b1_0, %b1_1) ({
  ^b2(%b2_0: i1, %b2_1: i1):
    "rf.ret"() : () -> () loc("op2")
  }) : (i64, index, index, i64) -> () loc("op1")
  %v3:2 = "rf.c"(%b1_1, %b1_1) ({
  ^b3(%b3_0: i32):
    "rf.ret"() : () -> () loc("op4")
  }) : (i64, i64) -> (i32, i64) loc("op3")
}) : () -> () loc("op0")
