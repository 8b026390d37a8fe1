rollfuzz.case version 1 attributes {mode = "full", folding = "never", listener, detached, no_rollback, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i1 = []}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, asks} {
    rollfuzz.do "replace" {on = "new 1", values = ["new-value 2"]}
    rollfuzz.do "replace-chosen-uses" {values = ["original 0"], index = 4}
    rollfuzz.do "erase" {on = "def 0"}
    rollfuzz.do "convert" {state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 0} {
    rollfuzz.do "convert-region" {types = [i1, i1], values = ["operand 0", "operand 1", "new 0", "operand 0"], index = 426}
    rollfuzz.do "modify-operands" {on = "user 1", state = 1, values = ["operand 1"]}
    rollfuzz.do "create" {op = "rf.b", state = 2, types = [i1], values = ["new 2"]}
    rollfuzz.do "replace-multiple" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1:7 = "rf.a"() : () -> (i1, i1, i1, i1, i1, i1, i1) loc("op1")
  %v2 = "builtin.unrealized_conversion_cast"(%v1#0, %v1#0, %v1#0, %v1#0) : (i1, i1, i1, i1) -> (i1) loc("op2")
  "rf.d"(%v1#3) : (i1) -> () loc("op3")
  %v4:2 = "rf.a"() : () -> (i1, i1) loc("op4")
  %v5 = "rf.b"(%v1#2) : (i1) -> (i1) loc("op5")
  %v6 = "rf.e"(%v5) : (i1) -> (i1) loc("op6")
  %v7 = "rf.a"(%v6, %v1#2) <{state = 2}> {note = 3} : (i1, i1) -> (i1) loc("op7")
  %v8 = "rf.d"(%v7) : (i1) -> (i1) loc("op8")
  "rf.br"()[^b2, ^b3, ^b4] : () -> () loc("op9")
^b2(%b2_0: i1, %b2_1: i1, %b2_2: i1, %b2_3: i1, %b2_4: i1):
  %v10 = "rf.b"(%b2_0, %b2_4, %v1#6) : (i1, i1, i1) -> (i1) loc("op10")
  %v11:2 = "rf.b"(%v10, %b2_0, %v4#1, %v1#4) : (i1, i1, i1, i1) -> (i1, i1) loc("op11")
  "rf.br"()[^b2] : () -> () loc("op12")
^b3(%b3_0: i1):
  %v13:2 = "rf.b"(%b3_0) : (i1) -> (i1, i1) loc("op13")
  "rf.ret"() : () -> () loc("op14")
^b4(%b4_0: i1, %b4_1: i1, %b4_2: i1):
  %v15 = "rf.d"(%b4_0, %b4_2, %b4_1) <{state = 1}> : (i1, i1, i1) -> (i1) loc("op15")
  %v16 = "rf.a"(%v15) : (i1) -> (i1) loc("op16")
  %v17 = "rf.a"(%v16, %v16, %v1#6) : (i1, i1, i1) -> (i1) loc("op17")
  "rf.ret"() : () -> () loc("op18")
}) : () -> () loc("op0")
