rollfuzz.case version 1 attributes {twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i8 = [i64], i64 = [i64, i1]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "create" {at = "new 1", op = "rf.const", types = [i1, i64], values = ["new 1"], index = 596}
    rollfuzz.do "replace" {values = ["operand 0", "new 0"]}
    rollfuzz.do "convert-region" {types = [i8], values = ["new 3", "operand 1", "operand 0", "operand 2"], index = 9}
  }
  rollfuzz.pattern attributes {plain, recursive} {
    rollfuzz.do "create-block" {on = "def 2", state = 3, types = [i8, i64]}
    rollfuzz.do "modify-operands" {values = ["new 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1:2 = "rf.a"() : () -> (i8, i64) loc("op1")
  %v2 = "rf.a"(%v1#0) : (i8) -> (i1) loc("op2")
  %v3:8 = "rf.a"(%v1#0, %v2, %v1#0) : (i8, i1, i8) -> (i8, i64, i8, i64, i64, i1, i64, i8) loc("op3")
  %v4 = "rf.b"() ({
  ^b2(%b2_0: i8):
    %v5 = "rf.c"(%v3#0) : (i8) -> (i64) loc("op5")
    %v6:2 = "rf.e"(%v1#1) {note = 1} : (i64) -> (i1, i8) loc("op6")
    %v7 = "rf.b"(%v6#0, %v5) ({
    ^b3(%b3_0: i8, %b3_1: i1):
      %v8 = "rf.a"(%b3_0, %b3_1) : (i8, i1) -> (i64) loc("op8")
    }) : (i1, i64) -> (i8) loc("op7")
    %v9 = "rf.const"() <{state = 1}> : () -> (i64) loc("op9")
    %v10:2 = "rf.d"(%v9, %v7) {note = 2} : (i64, i8) -> (i8, i64) loc("op10")
  }) : () -> (i1) loc("op4")
  %v11 = "rf.b"(%v1#1) : (i64) -> (i1) loc("op11")
  %v12 = "rf.e"(%v11) : (i1) -> (i8) loc("op12")
  "rf.a"(%v12) : (i8) -> () loc("op13")
  "rf.e"(%v4, %v12, %v12, %v3#1) {note = 2} : (i1, i8, i8, i64) -> () loc("op14")
}) : () -> () loc("op0")
