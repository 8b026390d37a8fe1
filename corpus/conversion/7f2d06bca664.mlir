rollfuzz.case version 1 attributes {detached, keep_casts} {
  rollfuzz.converter {i64 = [index]}
  rollfuzz.converter {i64 = [index], index = [i64, index]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, recursive} {
    rollfuzz.do "merge-blocks" {on = "def 0", values = ["scope 1", "scope 2"], index = 18}
    rollfuzz.do "replace-uses" {at = "other 0", values = ["operand 1"]}
    rollfuzz.do "replace-uses" {values = ["original 6", "operand 0", "scope 1", "operand 0"]}
    rollfuzz.do "convert-results" {repeat = 4}
    rollfuzz.do "clone-region" {on = "other 6", at = "other 0"}
    rollfuzz.do "create" {at = "other 9", op = "rf.const", types = [i8], values = ["new 0", "argument 0"], index = 1}
    rollfuzz.do "forward" {index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, rehearse = 2} {
    rollfuzz.do "modify-properties"
    rollfuzz.do "create" {at = "other 0", op = "rf.c", types = [i64], values = ["new-value 6"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 5} {
    rollfuzz.do "move-before" {at = "user 0"}
    rollfuzz.do "split-block" {fold = "constant-1"}
    rollfuzz.do "split-block" {fold = "constant-1"}
    rollfuzz.do "modify-properties" {state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1} {
    rollfuzz.do "clone" {at = "new 0"}
    rollfuzz.do "clone-region" {at = "def 1", index = 1}
    rollfuzz.do "modify-operands" {on = "user 0", state = 3, values = ["argument 0"]}
    rollfuzz.do "replace" {values = ["operand 0", "operand 3", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1, generates = "rf.e"} {
    rollfuzz.do "replace-multiple" {on = "parent 5"}
    rollfuzz.do "modify-two" {at = "other 0", index = 16}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "erase-results" {on = "new 3", index = 6}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: index):
  %v1 = "rf.a"(%b1_0, %b1_0) <{state = 2}> : (i64, i64) -> (index) loc("op1")
  %v2 = "rf.b"(%b1_0, %b1_1) : (i64, index) -> (index) loc("op2")
  %v3:2 = "rf.e"(%v2, %v2) : (index, index) -> (index, i64) loc("op3")
  %v4 = "rf.a"(%v3#1) : (i64) -> (i64) loc("op4")
  %v5 = "rf.b"(%b1_1, %b1_1, %v4) {note = 3} : (index, index, i64) -> (index) loc("op5")
  %v6:2 = "rf.c"(%v5) ({
  ^b2(%b2_0: index, %b2_1: i64, %b2_2: index):
    "rf.ret"(%b2_1) : (i64) -> () loc("op7")
  }) {note = 3} : (index) -> (i64, index) loc("op6")
  "rf.br"()[^b3, ^b4, ^b5] <{state = 1}> : () -> () loc("op8")
^b3(%b3_0: index, %b3_1: i1):
  "rf.e"(%b1_1, %v1, %b3_1) : (index, index, i1) -> () loc("op9")
  %v10:2 = "rf.b"() : () -> (i64, index) loc("op10")
  %v11 = "rf.a"(%v3#0, %v10#0, %b1_0) : (index, i64, i64) -> (index) loc("op11")
  "rf.ret"() <{state = 2}> : () -> () loc("op12")
^b4:
  "rf.ret"(%v6#0) : (i64) -> () loc("op13")
^b5(%b5_0: i64):
  %v14:2 = "rf.a"(%v2) : (index) -> (i1, index) loc("op14")
  %v15 = "rf.a"() <{state = 3}> : () -> (index) loc("op15")
  %v16:6 = "rf.e"(%b1_0) : (i64) -> (i1, i64, index, i64, i1, index) loc("op16")
  "rf.b"(%v16#0, %v16#5, %v16#1) <{state = 1}> : (i1, index, i64) -> () loc("op17")
  %v18 = "rf.e"(%v16#3, %v1) : (i64, index) -> (index) loc("op18")
  "rf.ret"() : () -> () loc("op19")
}) : () -> () loc("op0")
