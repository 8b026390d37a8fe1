rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.converter {index = [i1]}
  rollfuzz.legality "rf.b" {is = "by-types", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "create" {at = "new 0", op = "rf.c", types = [i32], values = ["new 2", "piece 4", "operand 0"]}
    rollfuzz.do "convert-function"
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i1, %b1_1: i1, %b1_2: index):
  "rf.func"() ({
  ^b2(%b2_0: index, %b2_1: index):
    "rf.func"() ({
    ^b3(%b3_0: index):
      "rf.b"(%b3_0, %b3_0, %b3_0) {note = 1} : (index, index, index) -> () loc("op3")
      %v4 = "rf.a"(%b3_0) <{state = 1}> : (index) -> (i64) loc("op4")
      "rf.ret"() : () -> () loc("op5")
    }) {function_type = (index) -> (i1), sym_name = "f"} : () -> () loc("op2")
    "rf.ret"() : () -> () loc("op6")
  }) {function_type = (index, index) -> (index, i64), sym_name = "f"} : () -> () loc("op1")
  %v7:2 = "rf.b"(%b1_0, %b1_1, %b1_2) ({
  ^b4(%b4_0: i64, %b4_1: i1):
    %v8:6 = "rf.d"(%b4_0) : (i64) -> (index, index, index, i8, i8, i8) loc("op8")
  }, {
  ^b5(%b5_0: index, %b5_1: i64):
    "rf.ret"() : () -> () loc("op9")
  }) {note = 1} : (i1, i1, index) -> (i64, i1) loc("op7")
  %v10:2 = "rf.b"(%v7#0, %b1_0) ({
  ^b6(%b6_0: i64, %b6_1: i1):
    "rf.b"(%b1_2, %b6_0, %b6_0) ({
    ^b7(%b7_0: i64, %b7_1: i1, %b7_2: index):
    }) {note = 3} : (index, i64, i64) -> () loc("op11")
  }) : (i64, i1) -> (i1, i64) loc("op10")
  %v12 = "rf.a"(%b1_0) : (i1) -> (i1) loc("op12")
  %v13:4 = "rf.c"(%v10#0) : (i1) -> (i1, index, i64, i64) loc("op13")
}) : () -> () loc("op0")
