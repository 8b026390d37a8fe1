rollfuzz.case version 1 attributes {mode = "analysis", detached, twin = "heap"} {
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern {
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", types = [index], values = ["operand 2"], index = 8}
    rollfuzz.do "modify-attribute" {on = "new 0", index = 24}
    rollfuzz.do "replace-with-new" {op = "builtin.unrealized_conversion_cast", types = [i1]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3} {
    rollfuzz.do "modify-operands" {on = "new 0", values = ["operand 1", "operand 0"]}
    rollfuzz.do "create-block" {types = [i64]}
    rollfuzz.do "create" {at = "inner 0", op = "rf.e", values = ["original 1", "operand 1"], index = 32}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2} {
    rollfuzz.do "move-after"
  }
}
"rf.top"() ({
  %v1:2 = "rf.d"() {note = 3} : () -> (i1, i64) loc("op1")
  %v2 = "rf.b"(%v1#1, %v1#0, %v1#0) ({
  ^b2(%b2_0: i64, %b2_1: i1):
    "rf.ret"() : () -> () loc("op3")
  }, {
  ^b3(%b3_0: i1):
    %v4 = "rf.a"(%v1#0) <{state = 1}> ({
    ^b4(%b4_0: i64, %b4_1: i1):
    }) : (i1) -> (i1) loc("op4")
    %v5 = "rf.a"(%b3_0, %v1#0, %b3_0) ({
      "rf.ret"() : () -> () loc("op6")
    }) : (i1, i1, i1) -> (index) loc("op5")
    "rf.ret"() : () -> () loc("op7")
  }) : (i64, i1, i1) -> (i64) loc("op2")
  "rf.a"(%v2) : (i64) -> () loc("op8")
  %v9 = "rf.e"(%v1#1, %v2) ({
  ^b6(%b6_0: i64):
    "rf.ret"(%b6_0) : (i64) -> () loc("op10")
  }) : (i64, i64) -> (i1) loc("op9")
  %v11 = "rf.b"(%v9, %v2, %v9, %v2) : (i1, i64, i1, i64) -> (i64) loc("op11")
}) : () -> () loc("op0")
