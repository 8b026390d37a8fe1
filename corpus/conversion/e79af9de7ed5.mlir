rollfuzz.case version 1 attributes {listener, keep_casts} {
  rollfuzz.converter {i64 = [index]}
  rollfuzz.converter {i64 = [index], index = [i64, index]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "clone" {on = "inner 0"}
    rollfuzz.do "modify-two" {state = 1, fold = "operands", index = 10}
  }
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "convert-signature" {types = [index, i1], values = ["operand 1", "argument 0"]}
    rollfuzz.do "move-block" {at = "def 3"}
    rollfuzz.do "modify-successor" {on = "def 0", index = 262}
    rollfuzz.do "replace-with-new" {on = "other 15", op = "rf.d", types = [i1, index], values = ["operand 2"]}
    rollfuzz.do "modify-successor" {state = 2, index = 293}
    rollfuzz.do "modify-two" {on = "other 9", at = "new 0", cancel}
    rollfuzz.do "modify-operands" {values = ["operand 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1, rehearse = 8} {
    rollfuzz.do "erase-results" {on = "def 0", index = 24}
    rollfuzz.do "replace-with-new" {on = "def 0", op = "rf.d", state = 3, types = [index, i64]}
    rollfuzz.do "modify-to-new-op" {on = "new 0", state = 2, types = [i1], cancel}
    rollfuzz.do "create" {op = "rf.d", types = [i64, index], values = ["operand 0", "new-value 0"]}
    rollfuzz.do "create" {state = 1, types = [i32], values = ["scope 2"]}
    rollfuzz.do "replace" {values = ["operand 0"]}
    rollfuzz.do "move-after" {on = "new 0"}
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i64, i1], values = ["operand 2", "piece 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "erase-results" {on = "new 3", index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 5} {
    rollfuzz.do "move-before" {at = "user 0"}
    rollfuzz.do "split-block" {fold = "constant-1"}
    rollfuzz.do "modify-properties" {state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2} {
    rollfuzz.do "create" {op = "rf.e", state = 3, types = [i8], values = ["new 5"], index = 193}
    rollfuzz.do "replace-with-new" {op = "builtin.unrealized_conversion_cast", types = [i64, i8, index, index, i8, index, index, index], values = ["operand 4", "operand 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1, rehearse = 8} {
    rollfuzz.do "erase-results" {on = "def 0", index = 24}
    rollfuzz.do "replace-with-new" {on = "def 0", op = "rf.d", state = 3, types = [index, i64]}
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create" {op = "rf.d", types = [i64, index], values = ["operand 0", "new-value 0"]}
    rollfuzz.do "create" {state = 1, types = [i32], values = ["scope 2"]}
    rollfuzz.do "replace" {values = ["operand 0"]}
    rollfuzz.do "move-after" {on = "new 0"}
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i64, i1], values = ["operand 2", "piece 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "clone" {on = "new 1"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "erase-results" {on = "new 3", index = 6}
  }
  rollfuzz.pattern attributes {plain} {
    rollfuzz.do "convert-signature" {types = [index, i1], values = ["operand 1", "argument 0"]}
    rollfuzz.do "modify-two" {on = "other 9", at = "new 0", cancel}
    rollfuzz.do "modify-successor" {on = "def 0", index = 262}
    rollfuzz.do "replace-with-new" {on = "other 15", op = "rf.d", types = [i1, index], values = ["operand 2"]}
    rollfuzz.do "modify-successor" {state = 2, index = 293}
    rollfuzz.do "move-block" {at = "def 3"}
    rollfuzz.do "modify-operands" {values = ["operand 0", "new 0"]}
  }
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "replace" {values = ["new 0"]}
    rollfuzz.do "erase-results" {index = 8}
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
  "rf.b"(%v16#0, %v16#5, %v16#1, %v16#0) <{state = 1}> : (i1, index, i64, i1) -> () loc("op17")
  %v18 = "rf.e"(%v16#3, %v1) : (i64, index) -> (index) loc("op18")
  "rf.ret"() : () -> () loc("op19")
}) : () -> () loc("op0")
