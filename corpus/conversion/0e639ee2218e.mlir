rollfuzz.case version 1 attributes {mode = "full", listener, keep_casts, twin = "heap"} {
  rollfuzz.converter
  rollfuzz.converter {i8 = [i1, i1]}
  rollfuzz.legality "rf.a" {is = "by-types", recursive = "without-note"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, converter = 1, rehearse = 2} {
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0, recursive, rehearse = 5} {
    rollfuzz.do "create" {op = "rf.d", types = [i1, i8], values = ["operand 0"], index = 16}
    rollfuzz.do "replace" {on = "user 6", values = ["argument 0"]}
    rollfuzz.do "convert" {op = "rf.d", index = 20}
    rollfuzz.do "replace-with-new" {on = "parent 2", op = "rf.d", types = [i1, i1], values = ["operand 6"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.d", index = 572}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "convert" {index = 9}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  "rf.a"(%b1_0, %b1_0) ({
  ^b2(%b2_0: i1):
    %v2 = "rf.b"(%b2_0) : (i1) -> (index) loc("op2")
    "rf.ret"() <{state = 3}> : () -> () loc("op3")
  }) : (i8, i8) -> () loc("op1")
  %v4 = "rf.b"() : () -> (i8) loc("op4")
}) : () -> () loc("op0")
