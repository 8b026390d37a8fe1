rollfuzz.case version 1 attributes {mode = "full", detached, no_rollback} {
  rollfuzz.converter {i32 = [i8]}
  rollfuzz.converter {i1 = [i1, i32], i32 = [], keeps_odd}
  rollfuzz.converter {i8 = [i1]}
  rollfuzz.fallback {dialect = "by-types", layered}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 2} {
    rollfuzz.do "forward" {index = 374}
    rollfuzz.do "replace-with-new" {op = "rf.b", state = 1, types = [i1], values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", plain} {
    rollfuzz.do "forward" {index = 9}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 1} {
    rollfuzz.do "convert-results"
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [i1]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1} {
    rollfuzz.do "create-or-fold" {at = "user 0", op = "rf.e", types = [i32], values = ["new 3", "original 0"]}
    rollfuzz.do "merge-blocks" {values = ["operand 0"], index = 16}
    rollfuzz.do "replace" {on = "new 6"}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i32], values = ["new 6", "operand 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 2, asks} {
    rollfuzz.do "modify-successor" {on = "new 3", index = 24}
    rollfuzz.do "modify-attribute" {index = 1, repeat = 5}
    rollfuzz.do "convert-moving-into-state" {state = 3, index = 31}
    rollfuzz.do "create" {at = "new 1", op = "rf.d", types = [i32], values = ["scope 1"], index = 474}
    rollfuzz.do "create-or-fold" {op = "rf.e", types = [i32, i32, i8], values = ["new-value 1", "operand 3"]}
    rollfuzz.do "convert-function" {index = 593}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.a"(%b1_0, %b1_0, %b1_0) <{state = 3}> : (i8, i8, i8) -> (i32) loc("op1")
  %v2:7 = "rf.a"(%b1_0) {note = 2} : (i8) -> (i8, i1, i32, i1, i8, i1, i8) loc("op2")
  %v3 = "rf.b"(%v2#1) : (i1) -> (i8) loc("op3")
  %v4:3 = "rf.e"(%v2#6, %v2#4) <{fold = "constant-0"}> : (i8, i8) -> (i1, i8, i8) loc("op4")
  %v5:2 = "rf.b"(%v2#2, %v2#6, %v4#0, %v2#6) <{fold = "constant-0", state = 3}> : (i32, i8, i1, i8) -> (i32, i32) loc("op5")
  %v6 = "rf.c"(%v4#0, %v4#1, %v4#1) <{fold = "constant-1"}> : (i1, i8, i8) -> (i32) loc("op6")
  %v7 = "rf.e"(%b1_0, %v6) : (i8, i32) -> (i8) loc("op7")
  "rf.c"(%v5#1, %v7, %v7, %v7) : (i32, i8, i8, i8) -> () loc("op8")
  %v9:2 = "rf.b"(%v6) {note = 2} : (i32) -> (i32, i8) loc("op9")
  "rf.br"()[^b2] : () -> () loc("op10")
^b2(%b2_0: i8):
  %v11 = "rf.d"(%b1_0, %b2_0, %v6, %v2#3) <{fold = "operands", state = 2}> {note = 1} : (i8, i8, i32, i1) -> (i1) loc("op11")
  %v12:2 = "rf.b"(%v4#2, %v9#1, %v5#0) <{fold = "constant-1"}> : (i8, i8, i32) -> (i1, i1) loc("op12")
  %v13 = "rf.e"() <{state = 3}> : () -> (i32) loc("op13")
  %v14:3 = "rf.c"(%v13, %v4#0, %v12#1, %v13, %v13) <{state = 3}> : (i32, i1, i1, i32, i32) -> (i32, i32, i8) loc("op14")
  "rf.ret"(%v14#0) : (i32) -> () loc("op15")
}) : () -> () loc("op0")
