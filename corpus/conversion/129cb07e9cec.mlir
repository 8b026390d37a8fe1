rollfuzz.case version 1 attributes {no_rollback} {
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, generates = "rf.e"} {
    rollfuzz.do "legalize-region"
    rollfuzz.do "convert" {op = "rf.d", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 0, benefit = 2, generates = "rf.b", also_generates = "rf.b"} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i64], values = ["operand 2", "scope 3", "piece 3"]}
    rollfuzz.do "create" {op = "rf.e", types = [i64, i64], values = ["operand 0", "new 0"], index = 5}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.graph"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i8):
  %v1 = "rf.d"(%b1_0, %b1_0) ({
  ^b2(%b2_0: i8, %b2_1: i64, %b2_2: i64, %b2_3: i8):
  }) {note = 3} : (i8, i8) -> (i64) loc("op1")
  %v2 = "rf.b"() ({
  ^b3(%b3_0: i8):
    %v3 = "builtin.unrealized_conversion_cast"(%b3_0, %b1_0, %b3_0, %b1_1, %b1_0) : (i8, i8, i8, i8, i8) -> (i8) loc("op3")
    "rf.ret"() : () -> () loc("op4")
  }) : () -> (i64) loc("op2")
}) : () -> () loc("op0")
