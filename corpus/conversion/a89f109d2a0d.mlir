rollfuzz.case version 1 attributes {listener, keep_casts, roots = 16929, twin = "skipped"} {
  rollfuzz.converter {i32 = [index], index = [i64], source = "missing"}
  rollfuzz.legality "rf.b" {is = "by-types", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace" {on = "new 0"}
    rollfuzz.do "create" {op = "rf.d", types = [i64], values = ["new-value 0", "operand 1"], index = 20}
    rollfuzz.do "convert-results"
    rollfuzz.do "remap" {values = ["scope 2", "new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0, one_to_one} {
    rollfuzz.do "replace-with-new" {on = "def 0", op = "rf.d", types = [i64, index], values = ["scope 1", "new 3", "new-value 1"]}
    rollfuzz.do "convert-results"
    rollfuzz.do "convert" {state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "erase-block" {state = 2, index = 16}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function"
    rollfuzz.do "convert-function"
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i1, %b1_1: i1, %b1_2: index):
  "rf.func"() ({
  ^b2(%b2_0: index, %b2_1: index):
    "rf.func"() ({
    ^b3(%b3_0: index):
      %v3 = "rf.b"(%b3_0, %b3_0, %b3_0, %b3_0, %b3_0, %b3_0, %b3_0, %b3_0) ({
        %v4:2 = "rf.a"(%b3_0) <{state = 3}> {note = 1} : (index) -> (i1, i64) loc("op4")
      }) : (index, index, index, index, index, index, index, index) -> (index) loc("op3")
      "rf.b"(%b3_0, %b3_0, %b3_0, %v3) {note = 1} : (index, index, index, index) -> () loc("op5")
      %v6 = "rf.a"(%b3_0) <{state = 1}> : (index) -> (i64) loc("op6")
      "rf.ret"(%v3) : (index) -> () loc("op7")
    }) {function_type = (index) -> (i1), sym_name = "f"} : () -> () loc("op2")
    "rf.ret"() : () -> () loc("op8")
  }) {function_type = (index, index) -> (index, i64), sym_name = "f"} : () -> () loc("op1")
  %v9:2 = "rf.b"(%b1_1, %b1_0) ({
  ^b5(%b5_0: i64, %b5_1: i1):
  }, {
  ^b6(%b6_0: i64):
    "rf.ret"() : () -> () loc("op10")
  }) {note = 1} : (i1, i1) -> (i64, i1) loc("op9")
  %v11:2 = "rf.b"(%v9#0, %b1_0) ({
  ^b7(%b7_0: i64, %b7_1: i1):
    "rf.b"(%b1_2, %b7_0, %b7_0) ({
    ^b8(%b8_0: i64, %b8_1: i1, %b8_2: index):
      %v13 = "rf.b"(%b7_1, %b7_0) <{state = 2}> : (i1, i64) -> (i64) loc("op13")
    }) {note = 3} : (index, i64, i64) -> () loc("op12")
  }) : (i64, i1) -> (i1, i64) loc("op11")
  %v14 = "rf.a"(%b1_0) : (i1) -> (i1) loc("op14")
  %v15:3 = "rf.c"(%v11#0) : (i1) -> (index, i64, i64) loc("op15")
}) : () -> () loc("op0")
