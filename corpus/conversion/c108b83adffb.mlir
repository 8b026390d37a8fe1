rollfuzz.case version 1 attributes {misuse, no_rollback} {
  rollfuzz.converter {i1 = [index, index]}
  rollfuzz.converter
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "illegal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert-block-in-erased" {on = "new 0"}
    rollfuzz.do "erase-block" {state = 3, index = 2}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 3} {
    rollfuzz.do "convert" {op = "rf.e", index = 242}
    rollfuzz.do "convert" {op = "rf.d", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, converter = 0} {
    rollfuzz.do "modify-op-in-erased" {on = "new 0", repeat = 1}
    rollfuzz.do "modify-successor" {state = 3, index = 17}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4} {
    rollfuzz.do "modify-op-in-erased" {on = "user 1"}
    rollfuzz.do "create" {at = "user 1", op = "rf.b", types = [i1], values = ["new 0"]}
    rollfuzz.do "erase-op-in-erased" {on = "new 2"}
    rollfuzz.do "replace-some-uses" {on = "parent 1"}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: i1, %b1_2: index, %b1_3: index):
  %v1 = "builtin.unrealized_conversion_cast"(%b1_0, %b1_0, %b1_1, %b1_0) : (index, index, i1, index) -> (i1) loc("op1")
  %v2 = "builtin.unrealized_conversion_cast"(%v1) : (i1) -> (index) loc("op2")
  %v3:2 = "rf.c"(%v2, %b1_3) : (index, index) -> (index, i1) loc("op3")
  %v4 = "rf.b"(%v2, %v2) : (index, index) -> (index) loc("op4")
  %v5 = "rf.b"(%v4) {note = 3} : (index) -> (index) loc("op5")
  %v6:4 = "rf.b"(%b1_0, %v5, %v5, %v3#1) : (index, index, index, i1) -> (index, i1, index, i1) loc("op6")
  %v7 = "rf.a"(%b1_1, %v6#0) : (i1, index) -> (index) loc("op7")
  "rf.ret"(%b1_3) <{state = 1}> : (index) -> () loc("op8")
}) : () -> () loc("op0")
